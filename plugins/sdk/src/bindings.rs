//! Generated from the WIT package.

wit_bindgen::generate!({ path: "../wit/0.2.0", world: "imports", additional_derives: [PartialEq] });

pub use pullsmith::rule::{host, pack, pull};

#[cfg(target_arch = "wasm32")]
pub mod slot {
    wit_bindgen::generate!({
        path: "../wit/0.2.0",
        world: "slot-rule",
        pub_export_macro: true,
        with: { "pullsmith:rule/host@0.2.0": crate::bindings::host, "pullsmith:rule/pack@0.2.0": crate::bindings::pack },
    });
}

#[cfg(target_arch = "wasm32")]
pub mod banner {
    wit_bindgen::generate!({
        path: "../wit/0.2.0",
        world: "banner-rule",
        pub_export_macro: true,
        with: { "pullsmith:rule/host@0.2.0": crate::bindings::host, "pullsmith:rule/pull@0.2.0": crate::bindings::pull },
    });
}
