//! `teahouse check`.
