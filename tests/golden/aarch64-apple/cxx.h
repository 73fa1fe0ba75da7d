/* "Handle C++ differences". */
struct empty {};
struct word { int a; };

void constructor(void *, struct empty, struct word);
// marks: C++; constructor
// marks 1: this
// marks 2: empty class
// bytes 1-3: 0-7 x0; -; 0-3 x1
// 2: - = empty-class
// result: - = apple-arm64/returns-this
// returns: 1 in x0 returns-this
