#include "classroom/files/workbook.h"

#include <algorithm>
#include <pugixml.hpp>

#include "classroom/files/zip.h"
#include "classroom/names.h"
#include "core/unicode.h"

namespace tallystick {
namespace {

// Writers choose their own prefixes: `row` may be `x:row`.
bool is_named(std::string_view name, std::string_view local) { return name.substr(name.find(':') + 1) == local; }

std::vector<pugi::xml_node> children(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node node : parent) {
    if (is_named(node.name(), name)) found.push_back(node);
  }
  return found;
}

pugi::xml_node child(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([name](pugi::xml_node node) { return is_named(node.name(), name); });
}

std::string_view attribute(pugi::xml_node node, std::string_view name) {
  return node.find_attribute([name](pugi::xml_attribute one) { return is_named(one.name(), name); }).value();
}

// Plain, or in runs of different styles.
std::string text_of(pugi::xml_node item) {
  std::string text = child(item, "t").child_value();
  for (const pugi::xml_node run : children(item, "r")) text += child(run, "t").child_value();
  // Excel's way to write a carriage return.
  constexpr std::string_view line_break = "_x000D_";
  for (std::size_t at = text.find(line_break); at != std::string::npos; at = text.find(line_break, at))
    text.replace(at, line_break.size(), line_break.size(), ' ');
  text = clean_name(text);
  return is_ascii(text) ? text : composed(text);
}

// `C7` is column 2. A cell with no reference follows the last.
std::size_t column_of(std::string_view reference, std::size_t next) {
  constexpr std::size_t most_letters = 3;
  std::size_t number = 0;
  for (const char letter : reference.substr(0, most_letters)) {
    if (letter < 'A' || letter > 'Z') break;
    number = (number * 26) + static_cast<std::size_t>(letter - 'A') + 1;
  }
  return std::max(number, next + 1) - 1;
}

struct Relationship {
  std::string id;
  std::string type;
  std::string path;
};

class WorkbookReader {
 public:
  explicit WorkbookReader(std::string_view bytes) : zip_(bytes, largest_workbook_bytes) {}

  Workbook read() {
    if (const auto fault = zip_.fault()) fail(*fault);
    const std::string path = path_of(relationships_of(""), &Relationship::type, "officeDocument");
    pugi::xml_document document;
    const pugi::xml_node root = load(path, document);
    if (!is_named(root.name(), "workbook")) return {.fault = fault_.value_or(WorkbookFault::not_a_workbook)};
    const std::vector<Relationship> parts = relationships_of(path);
    read_shared_texts(path_of(parts, &Relationship::type, "sharedStrings"));
    const std::vector<pugi::xml_node> sheets = children(child(root, "sheets"), "sheet");
    if (sheets.size() > most_sheets) return {.fault = WorkbookFault::too_large};
    Workbook workbook;
    for (const pugi::xml_node sheet : sheets) {
      if (attribute(sheet, "state").ends_with("idden")) continue;
      workbook.sheets.push_back({clean_name(attribute(sheet, "name")),
                                 read_sheet(path_of(parts, &Relationship::id, attribute(sheet, "id")))});
    }
    return fault_ ? Workbook{.fault = fault_} : workbook;
  }

 private:
  static constexpr std::size_t most_sheets = 200;

  static std::string path_of(const std::vector<Relationship>& parts, std::string Relationship::* field,
                             std::string_view value) {
    const auto found =
        std::find_if(parts.begin(), parts.end(), [&](const Relationship& part) { return part.*field == value; });
    return found == parts.end() ? "" : found->path;
  }

  void fail(ZipFault fault) {
    if (!fault_) fault_ = fault == ZipFault::too_large ? WorkbookFault::too_large : WorkbookFault::damaged;
  }

  // The root element, which is null where there is no such part.
  pugi::xml_node load(std::string_view path, pugi::xml_document& document) {
    const std::vector<ZipEntry>& entries = zip_.entries();
    const auto entry =
        std::find_if(entries.begin(), entries.end(), [path](const ZipEntry& one) { return one.path == path; });
    if (fault_ || entry == entries.end()) return {};
    const Unpacked part = zip_.read(*entry);
    if (part.fault) fail(*part.fault);
    if (!document.load_buffer(part.bytes.data(), part.bytes.size(), pugi::parse_default | pugi::parse_ws_pcdata_single))
      fail(ZipFault::damaged);
    return document.document_element();
  }

  // The parts that a part refers to. The empty path stands for the whole file.
  std::vector<Relationship> relationships_of(std::string_view path) {
    const std::string folder(path.substr(0, path.rfind('/') + 1));
    pugi::xml_document document;
    const pugi::xml_node root = load(folder + "_rels/" + std::string(path.substr(folder.size())) + ".rels", document);
    std::vector<Relationship> parts;
    for (const pugi::xml_node node : children(root, "Relationship")) {
      if (parts.size() == most_zip_entries) break;
      const std::string_view type = attribute(node, "Type");
      const std::string target(attribute(node, "Target"));
      parts.push_back({std::string(attribute(node, "Id")), std::string(type.substr(type.rfind('/') + 1)),
                       target.starts_with('/') ? target.substr(1) : folder + target});
    }
    return parts;
  }

  void read_shared_texts(std::string_view path) {
    pugi::xml_document document;
    for (const pugi::xml_node item : children(load(path, document), "si")) shared_texts_.push_back(text_of(item));
  }

  std::string value_of(pugi::xml_node cell) {
    const std::string_view type = attribute(cell, "t");
    const pugi::xml_text value = child(cell, "v").text();
    if (type == "inlineStr") return text_of(child(cell, "is"));
    if (value.empty() || type == "e") return {};
    if (type == "b") return value.as_bool() ? "TRUE" : "FALSE";
    if (type != "s") return clean_name(value.get());
    if (value.as_uint() < shared_texts_.size()) return shared_texts_[value.as_uint()];
    fail(ZipFault::damaged);
    return {};
  }

  Table read_sheet(std::string_view path) {
    pugi::xml_document document;
    const pugi::xml_node root = load(path, document);
    if (root.empty()) fail(ZipFault::damaged);
    Table table;
    std::size_t line = 0;
    for (const pugi::xml_node node : children(child(root, "sheetData"), "row")) {
      line = std::max<std::size_t>(line + 1, node.attribute("r").as_uint());
      TableRow row{.line = line};
      std::size_t next = 0;
      for (const pugi::xml_node cell : children(node, "c")) {
        const std::size_t column = column_of(attribute(cell, "r"), next);
        next = column + 1;
        std::string text = value_of(cell);
        if (text.empty()) continue;
        // A few bytes of XML can name a long shared text, or a cell that is thousands of columns along.
        constexpr std::size_t bytes_a_cell = 16;
        cell_bytes_ += text.size() + (bytes_a_cell * (next - row.cells.size()));
        if (cell_bytes_ > largest_workbook_bytes) fail(ZipFault::too_large);
        if (fault_) return {};
        row.cells.resize(column);
        row.cells.push_back(std::move(text));
      }
      if (!row.cells.empty()) table.push_back(std::move(row));
    }
    return table;
  }

  ZipReader zip_;
  std::vector<std::string> shared_texts_;
  std::size_t cell_bytes_ = 0;
  std::optional<WorkbookFault> fault_;
};

}  // namespace

Workbook read_workbook(std::string_view bytes) { return WorkbookReader(bytes).read(); }

}  // namespace tallystick
