#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace tallystick {

// Every sort in this layer goes through one function, since each std::sort of a new type adds 2 KB to the download.
struct SortKey {
  std::int64_t number = 0;
  std::string text;
};

// The positions of the keys, by number and then by text. Equal keys keep their order.
std::vector<std::size_t> sorted_positions(const std::vector<SortKey>& keys);

template <typename Item, typename KeyOf>
void sort_by(std::vector<Item>& items, KeyOf key_of) {
  std::vector<SortKey> keys;
  keys.reserve(items.size());
  for (const Item& item : items) keys.push_back(key_of(item));
  std::vector<Item> sorted;
  sorted.reserve(items.size());
  for (const std::size_t position : sorted_positions(keys)) sorted.push_back(std::move(items[position]));
  items.swap(sorted);
}

}  // namespace tallystick
