/* What a function may use without including it, as on LeetCode. */
#ifdef __cplusplus
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>
#include <deque>
#include <limits>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <unordered_map>
#include <unordered_set>
#endif
using namespace std;
#else
#include <math.h>
#include <stdbool.h>
#endif
#include <assert.h>
#include <ctype.h>
#include <limits.h>
#include <stdint.h>
