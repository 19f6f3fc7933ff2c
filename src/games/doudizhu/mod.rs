//! What Dou Dizhu owns.

mod level;
