/* "Data Representation". */
struct padded { char a; long double b; short c; };
struct named { char a; long b : 1; };
struct unnamed { char a; long : 1; };

void types(long, void *, long double, struct padded, struct named, struct unnamed);
// 1-6: 8/8; 8/8; 16/16; 48/16; 8/8; 2/1
