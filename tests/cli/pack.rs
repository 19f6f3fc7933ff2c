//! `teahouse pack`.
