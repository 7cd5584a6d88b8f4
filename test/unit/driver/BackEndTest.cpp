#include "driver/Agreement.h"
#include "driver/Complaints.h"

#include <gtest/gtest.h>

namespace unbracket {
namespace {

TEST(BackEnd, OnlyGccHasAVersion) {
  EXPECT_EQ(gccVersionIn("gcc (Debian 12.2.0-14+deb12u1) 12.2.0\nCopyright (C) 2022"), 12U);
  EXPECT_EQ(gccVersionIn("cc (GCC) 15.1.1 20250425 (Red Hat 15.1.1-1)"), 15U);
  EXPECT_EQ(gccVersionIn("Debian clang version 22.1.8 (1) 2"), 0U);
  EXPECT_EQ(gccVersionIn(""), 0U);
}

TEST(BackEnd, ItsErrorsAreRetoldAtTheUsersLine) {
  const struct {
    const char *said, *retold;
  } rows[] = {
      {"In file included from /t/a.m.c:3:\n/p/include/abi.h:9:4: error: bad [-Wbad]\n"
       "a.m:7:31: note: in expansion of macro 'UB_CAST'\na.m:7:40: error: worse\n",
       "a.m:7:1: error: cannot lower this line, because the back end rejects its C: bad\n"},
      {"/usr/v: In instantiation of 'f':\nb.h:4:2:   required from here\n/usr/v:90:1: error: bad\n",
       "b.h:4:1: error: cannot lower this line, because the back end rejects its C: bad\n"},
      {"In file included from /t/a.m.c:3:\nkept.h:2:1: error: bad\n",
       "kept.h:2:1: error: cannot lower this line, because the back end rejects its C: bad\n"},
      {"<generated>:20:1: error: bad\n",
       "a.m: error: cannot lower this file, because the back end rejects its C: bad\n"},
      {"gcc: error: unrecognized command-line option '-fx'\n", "gcc: error: unrecognized command-line option '-fx'\n"},
  };
  for (const auto &row : rows)
    EXPECT_EQ(retell(row.said, {"a.m", "/t/a.m.c", "#line 1 \"b.h\"\n#line 1 \"<generated>\"\n", "/p/include"}),
              row.retold);
}

} // namespace
} // namespace unbracket
