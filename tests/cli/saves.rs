//! `teahouse saves`.
