// Contest templates name GCC's policy-based containers, and seldom use them. These are only names.
#pragma once
#include <functional>

namespace __gnu_pbds {
struct null_type {};
struct rb_tree_tag {};
struct splay_tree_tag {};
template <class, class, class, class> class tree_order_statistics_node_update;
template <class, class, class, class> class null_node_update;
template <class Key, class Mapped, class Compare = std::less<Key>, class Tag = rb_tree_tag,
          template <class, class, class, class> class Update = null_node_update>
class tree;
template <class Key, class Mapped, class... Policies> class gp_hash_table;
template <class Key, class Mapped, class... Policies> class cc_hash_table;
} // namespace __gnu_pbds

namespace __gnu_cxx {
template <class Item> class rope;
}
