// Prints the MB a second at which simdjson parses the lines of a file that is
// in memory already. It checks every value, and converts none to a column's
// type.
#include <algorithm>
#include <chrono>
#include <iostream>
#include <vector>

#include <simdjson.h>

int main(int, char **arguments) {
  const simdjson::padded_string text =
      simdjson::padded_string::load(arguments[1]);
  simdjson::dom::parser parser;
  parser.threaded = false;
  std::vector<double> speeds(21);
  for (double &speed : speeds) {
    const auto start = std::chrono::steady_clock::now();
    for (auto record : parser.parse_many(text)) {
      if (record.error()) {
        std::cerr << arguments[1] << ": " << record.error() << '\n';
        return 1;
      }
    }
    const std::chrono::duration<double, std::micro> time =
        std::chrono::steady_clock::now() - start;
    speed = text.size() / time.count();
  }
  std::sort(speeds.begin(), speeds.end());
  std::cout << speeds[speeds.size() / 2] << '\n';
}
