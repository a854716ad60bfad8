//! The versions of the plugin interface, and the two kinds of rule.
//!
//! Each version only adds to the one before. So the host has one set of imports, which it links under every
//! version's names, and an older plugin is simply one that lacks the newer hooks.

use pullsmith_rules::plugin::Subject;
use wasmtime::component::{HasSelf, Linker};

use crate::bindings::{host, pack, pull};
use crate::imports::Guest;

pub(crate) const PACKAGE: &str = "pullsmith:rule/";

#[derive(Clone, Copy)]
pub(crate) struct Version {
    pub number: &'static str,
    pub wit: &'static str,
}

pub(crate) const VERSIONS: [Version; 2] = [
    Version { number: "0.1.0", wit: include_str!("../../../plugins/wit/0.1.0/rule.wit") },
    Version { number: "0.2.0", wit: include_str!("../../../plugins/wit/0.2.0/rule.wit") },
];

pub(crate) fn add_imports(linker: &mut Linker<Guest>) -> wasmtime::Result<()> {
    for Version { number, .. } in VERSIONS {
        let name = |interface: &str| format!("{PACKAGE}{interface}@{number}");
        host::add_to_linker_instance::<_, HasSelf<_>>(&mut linker.instance(&name("host"))?, |guest| guest)?;
        pack::add_to_linker_instance::<_, HasSelf<_>>(&mut linker.instance(&name("pack"))?, |guest| guest)?;
        pull::add_to_linker_instance::<_, HasSelf<_>>(&mut linker.instance(&name("pull"))?, |guest| guest)?;
    }
    Ok(())
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum World {
    Slot,
    Banner,
}

impl World {
    pub const ALL: [Self; 2] = [Self::Slot, Self::Banner];

    pub fn of(subject: &Subject) -> Self {
        match subject {
            Subject::Set(_) => Self::Slot,
            Subject::Banner(_) => Self::Banner,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Slot => "slot",
            Self::Banner => "banner",
        }
    }

    pub(crate) fn hooks_interface(self, version: Version) -> String {
        format!("{PACKAGE}{}-hooks@{}", self.name(), version.number)
    }
}
