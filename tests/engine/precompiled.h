// What nearly every test of the engine includes anyway.
#include <gtest/gtest.h>

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>
#include <set>
#include <sstream>
#include <stop_token>
#include <thread>
