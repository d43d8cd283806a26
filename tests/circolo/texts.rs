//! Members' text stays readable, sorted and harmless.
