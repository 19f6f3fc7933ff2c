//! `teahouse fifteen`.
