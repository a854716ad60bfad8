//! Derives the JSON Schema of a rule's `params` from the type that serde reads them into.
//!
//! The schema is put together from constant text. `schemars` would double the size of a plugin, and so the time
//! that every reload waits for it to compile.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use serde_derive_internals::ast::{Container, Data, Field, Style, Variant};
use serde_derive_internals::attr::TagType;
use serde_derive_internals::{Ctxt, Derive};
use serde_json::{Map, Value};
use syn::{Attribute, DeriveInput, Expr, ExprLit, Lit, LitInt, LitStr};

/// Implements `Params` for a struct, or for an enum of plain names. A field's doc comment is its description, and
/// `#[params(min = 1, max = 100, format = "currency")]` narrows it.
#[proc_macro_derive(Params, attributes(params))]
pub fn derive_params(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    let input = syn::parse_macro_input!(input as DeriveInput);
    implementation(&input).unwrap_or_else(syn::Error::into_compile_error).into()
}

fn implementation(input: &DeriveInput) -> syn::Result<TokenStream> {
    let errors = Ctxt::new();
    let container = Container::from_ast(&errors, input, Derive::Deserialize, &format_ident!("__private"));
    errors.check()?;
    let container = container.ok_or_else(|| syn::Error::new_spanned(input, "serde cannot read this type"))?;
    let read_as = container.attrs.type_try_from().or(container.attrs.type_from());
    let body = match (&container.data, read_as) {
        (_, Some(read_as)) => keywords_of(read_as),
        (Data::Struct(Style::Newtype, fields), _) => keywords_of(fields[0].ty),
        (Data::Struct(Style::Struct, fields), _) if !fields.iter().any(|field| field.attrs.flatten()) => {
            object(&container, fields)?
        }
        (Data::Enum(variants), _) if is_plain(&container, variants) => names(variants),
        // Any value passes such a schema, and the plugin's own reading judges it.
        _ => quote!(let _ = out;),
    };
    let (name, (generics, arguments, bounds)) = (&input.ident, input.generics.split_for_impl());
    Ok(quote! {
        impl #generics ::pullsmith_sdk::Params for #name #arguments #bounds {
            fn write_keywords(out: &mut ::std::string::String) {
                #body
            }
        }
    })
}

fn keywords_of(kind: &syn::Type) -> TokenStream {
    quote!(<#kind as ::pullsmith_sdk::Params>::write_keywords(out);)
}

fn is_plain(container: &Container, variants: &[Variant]) -> bool {
    matches!(container.attrs.tag(), TagType::External)
        && variants.iter().all(|variant| matches!(variant.style, Style::Unit) && !variant.attrs.other())
}

fn names(variants: &[Variant]) -> TokenStream {
    let names = variants.iter().flat_map(|variant| variant.attrs.aliases()).map(|name| name.value.as_str());
    let keywords = format!(r#""type":"string","enum":{},"#, Value::from_iter(names));
    quote!(out.push_str(#keywords);)
}

fn object(container: &Container, fields: &[Field]) -> syn::Result<TokenStream> {
    let (mut properties, mut required) = (Vec::new(), Vec::new());
    for field in fields.iter().filter(|field| !field.attrs.skip_deserializing()) {
        let (kind, own) = (field.ty, own_keywords(&field.original.attrs)?);
        let of_type = field.attrs.deserialize_with().is_none().then(|| keywords_of(kind));
        let key = |name: &str| Value::from(name).to_string();
        for opening in field.attrs.aliases().iter().map(|name| format!("{}:{{", key(&name.value))) {
            properties.push(quote! {
                out.push_str(#opening);
                #of_type
                out.push_str(#own);
                ::pullsmith_sdk::params::close(out, '}');
            });
        }
        let has_default = !field.attrs.default().is_none() || !container.attrs.default().is_none();
        if !has_default && of_type.is_some() && field.attrs.aliases().len() == 1 {
            let name = key(&field.attrs.name().deserialize_name().value) + ",";
            required
                .push(quote!(if <#kind as ::pullsmith_sdk::Params>::IS_REQUIRED { out.push_str(#name); }));
        }
    }
    Ok(quote! {
        out.push_str(r#""type":"object","additionalProperties":false,"properties":{"#);
        #(#properties)*
        ::pullsmith_sdk::params::close(out, '}');
        out.push_str(r#""required":["#);
        #(#required)*
        ::pullsmith_sdk::params::close(out, ']');
    })
}

/// Returns what a field's doc comment and `#[params]` add to its type's keywords.
fn own_keywords(attributes: &[Attribute]) -> syn::Result<String> {
    let (mut keywords, mut lines) = (Map::new(), Vec::new());
    for attribute in attributes {
        if attribute.path().is_ident("doc")
            && let Ok(doc) = attribute.meta.require_name_value()
            && let Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) = &doc.value
        {
            lines.push(line.value().trim().to_owned());
        } else if attribute.path().is_ident("params") {
            attribute.parse_nested_meta(|meta| {
                let number = || meta.value()?.parse::<LitInt>()?.base10_parse::<i64>().map(Value::from);
                let (keyword, value) = match meta.path.require_ident()?.to_string().as_str() {
                    "min" => ("minimum", number()?),
                    "max" => ("maximum", number()?),
                    "format" => ("format", meta.value()?.parse::<LitStr>()?.value().into()),
                    _ => return Err(meta.error("expected `min`, `max` or `format`")),
                };
                keywords.insert(keyword.to_owned(), value);
                Ok(())
            })?;
        }
    }
    keywords.extend((!lines.is_empty()).then(|| ("description".to_owned(), lines.join(" ").into())));
    Ok(keywords.iter().map(|(keyword, value)| format!(r#""{keyword}":{value},"#)).collect())
}
