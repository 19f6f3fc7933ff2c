//! `teahouse sheep`.
