// Usage: fuzz_NAME FILE…. Gives each file to a fuzz target, in a build that has no libFuzzer.
#include <cstddef>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <iterator>
#include <span>
#include <vector>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

int main(int count, char** arguments) {
  for (const char* path : std::span(arguments, static_cast<std::size_t>(count)).subspan(1)) {
    std::ifstream file(path, std::ios::binary);
    std::cout << path << '\n' << std::flush;
    if (!file) return 1;
    const std::vector<std::uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
    LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
  }
  return count > 1 ? 0 : 1;
}
