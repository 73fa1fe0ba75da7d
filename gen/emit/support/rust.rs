//! The few parts of the crate `core` that abide's tests use. With these, rustc needs no standard
//! library for the target. The traits and intrinsics are those that the compiler itself looks for.

#[cfg(version("1.89"))] #[lang = "pointee_sized"] pub trait PointeeSized {}
#[cfg(version("1.89"))] #[lang = "meta_sized"] pub trait MetaSized: PointeeSized {}
#[cfg(version("1.89"))] #[lang = "sized"] pub trait Sized: MetaSized {}
#[cfg(not(version("1.89")))] #[lang = "sized"] pub trait Sized {}
#[lang = "copy"] pub trait Copy {}
#[lang = "freeze"] unsafe auto trait Freeze {}
#[lang = "sync"] unsafe trait Sync {}
#[lang = "drop_in_place"] unsafe fn drop_in_place<T>(_: *mut T) {}

pub enum Option<T> { None, Some(T) }

unsafe impl<T> Sync for T {}
impl<T> Copy for *mut T {}
impl<T> Copy for *const T {}
impl<'a, T> Copy for &'a T {}
impl<T: Copy> Copy for Option<T> {}
impl<T: Copy, const N: usize> Copy for [T; N] {}
macro copy($($type:ty)*) { $(impl Copy for $type {})* }
copy!(bool i8 u8 i16 u16 i32 u32 i64 u64 i128 u128 isize usize f32 f64);
#[cfg(version("1.82"))] copy!(f16 f128);

// The operators are built in for these types, but each needs a trait. A method that took `&self`
// would need further ones.
#[lang = "neg"] trait Neg { type Output; fn neg(it: Self) -> Self::Output; }
macro negate($($type:ty)*) {
    $(impl Neg for $type { type Output = $type; #[inline] fn neg(it: $type) -> $type { it } })*
}
negate!(i8 i16 i32 isize);
#[lang = "index"] trait Index<I> { type Output; fn index(it: &Self, at: I) -> &Self::Output; }
#[lang = "index_mut"] trait IndexMut<I>: Index<I> {
    fn index_mut(it: &mut Self, at: I) -> &mut Self::Output;
}
impl<T, const N: usize> Index<usize> for [T; N] {
    type Output = T;
    fn index(it: &Self, at: usize) -> &T { &it[at] }
}
impl<T, const N: usize> IndexMut<usize> for [T; N] {
    fn index_mut(it: &mut Self, at: usize) -> &mut T { &mut it[at] }
}
#[lang = "panic_location"] struct Location<'a> { file: &'a str, line: u32, column: u32 }
#[lang = "panic_bounds_check"] #[track_caller] fn out_of_bounds(_: usize, _: usize) -> ! { loop {} }

#[cfg(not(version("1.86")))]
extern "rust-intrinsic" {
    fn volatile_load<T>(from: *const T) -> T;
    fn volatile_store<T>(to: *mut T, value: T);
    fn write_bytes<T>(to: *mut T, byte: u8, count: usize);
    pub fn arith_offset<T>(start: *const T, count: isize) -> *const T;
    fn ptr_offset_from<T>(to: *const T, from: *const T) -> isize;
}
#[cfg(version("1.86"))] use self::intrinsics::*;
#[cfg(version("1.86"))] pub use self::intrinsics::arith_offset;
#[cfg(version("1.86"))]
mod intrinsics {
    #[rustc_intrinsic] pub unsafe fn volatile_load<T>(from: *const T) -> T;
    #[rustc_intrinsic] pub unsafe fn volatile_store<T>(to: *mut T, value: T);
    #[rustc_intrinsic] pub unsafe fn write_bytes<T>(to: *mut T, byte: u8, count: usize);
    #[rustc_intrinsic] pub unsafe fn arith_offset<T>(start: *const T, count: isize) -> *const T;
    #[rustc_intrinsic] pub const unsafe fn ptr_offset_from<T>(to: *const T, from: *const T) -> isize;
}

/// Room for a `B`, which need not hold one.
#[repr(C)] pub union Either<A: Copy, B: Copy> { pub other: A, pub it: B }
#[repr(C)] struct Pair<A, B> { first: A, second: B }
impl<A: Copy, B: Copy> Copy for Pair<A, B> {}

pub const unsafe fn distance(to: *const u8, from: *const u8) -> usize {
    ptr_offset_from(to, from) as usize
}

pub mod mem {
    use super::*;

    pub macro offset_of($type:ty, $($field:ident).+) {
        unsafe {
            let room = Either::<u8, $type> { other: 0 };
            distance(&raw const room.it.$($field).+ as *const u8, &raw const room as *const u8)
        }
    }
    pub const fn size_of<T: Copy>() -> usize { offset_of!(Pair<T, u8>, second) }
    pub const fn align_of<T: Copy>() -> usize { offset_of!(Pair<u8, T>, second) }

    #[inline(always)]
    pub unsafe fn transmute<A: Copy, B: Copy>(other: A) -> B { Either { other }.it }
    #[inline(always)]
    pub unsafe fn zeroed<T: Copy>() -> T {
        let mut room = Either::<u8, T> { other: 0 };
        write_bytes(&raw mut room, 0, 1);
        room.it
    }
}

pub mod ptr {
    #[inline(always)]
    pub unsafe fn read_volatile<T>(from: *const T) -> T { super::volatile_load(from) }
    #[inline(always)]
    pub unsafe fn write_volatile<T>(to: *mut T, value: T) { super::volatile_store(to, value) }
}
