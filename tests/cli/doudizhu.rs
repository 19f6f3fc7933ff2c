//! `teahouse doudizhu`.
