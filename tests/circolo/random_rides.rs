//! No sequence of ride and member commands leaves a club that fails its check.
