union __attribute__((transparent_union)) number { int as_signed; unsigned as_unsigned; };

/* As its first member, it is extended. */
void transparent(union number);
// 1: r2
// bytes 1: 0-3 r2+4 sign 8 extension
