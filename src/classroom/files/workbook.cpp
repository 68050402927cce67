#include "classroom/files/workbook.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <pugixml.hpp>

#include "classroom/files/excel_date.h"
#include "classroom/files/zip.h"
#include "classroom/names.h"
#include "core/link.h"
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

std::size_t line_of(std::string_view reference) {
  std::size_t line = 0;
  reference.remove_prefix(std::min(reference.find_first_of("0123456789"), reference.size()));
  std::from_chars(reference.data(), reference.data() + reference.size(), line);
  return line;
}

// The first and the last of each run of them, from 0.
std::map<std::size_t, std::size_t> hidden_columns(pugi::xml_node sheet) {
  std::map<std::size_t, std::size_t> runs;
  for (const pugi::xml_node run : children(child(sheet, "cols"), "col")) {
    if (run.attribute("hidden").as_bool() || run.attribute("width").as_double(1) <= 0)
      runs[run.attribute("min").as_uint() - 1] = run.attribute("max").as_uint() - 1;
  }
  return runs;
}

bool is_in_a_run(std::size_t column, const std::map<std::size_t, std::size_t>& runs) {
  const auto after = runs.upper_bound(column);
  return after != runs.begin() && std::prev(after)->second >= column;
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
    read_formats(path_of(parts, &Relationship::type, "styles"));
    // Old Macs count their days from 1904.
    constexpr int days_to_1904 = 1462;
    first_day_ = child(root, "workbookPr").attribute("date1904").as_bool() ? days_to_1904 : 0;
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
    // A part's name may be in any case.
    const auto entry =
        std::ranges::find(entries, lower_case(path), [](const ZipEntry& one) { return lower_case(one.path); });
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

  void read_formats(std::string_view path) {
    pugi::xml_document document;
    const pugi::xml_node root = load(path, document);
    constexpr std::size_t longest_format = 100;
    std::map<unsigned, std::string_view> own;
    for (const pugi::xml_node format : children(child(root, "numFmts"), "numFmt"))
      own[format.attribute("numFmtId").as_uint()] = attribute(format, "formatCode").substr(0, longest_format);
    for (const pugi::xml_node style : children(child(root, "cellXfs"), "xf")) {
      const unsigned id = style.attribute("numFmtId").as_uint();
      formats_.emplace_back(own.contains(id) ? own[id] : built_in_format(id));
    }
  }

  // A few bytes of XML can name a long shared text, a cell that is thousands of columns along, or a long merger.
  void put_cell(TableRow& row, std::size_t column, std::string text) {
    constexpr std::size_t bytes_a_cell = 16;
    const std::size_t size = std::max(row.cells.size(), column + 1);
    cell_bytes_ += text.size() + (bytes_a_cell * std::max<std::size_t>(size - row.cells.size(), 1));
    if (cell_bytes_ > largest_workbook_bytes) return fail(ZipFault::too_large);
    row.cells.resize(size);
    row.cells[column] = std::move(text);
  }

  void fill_merged_cells(pugi::xml_node sheet, Table& table) {
    for (const pugi::xml_node merger : children(child(sheet, "mergeCells"), "mergeCell")) {
      const std::string_view range = attribute(merger, "ref");
      const std::size_t column = column_of(range, 0);
      const std::size_t last_line = line_of(range.substr(range.find(':') + 1));
      const auto top = std::ranges::lower_bound(table, line_of(range), {}, &TableRow::line);
      if (top == table.end() || top->line != line_of(range) || top->cell(column).empty()) continue;
      for (auto row = top + 1; row != table.end() && row->line <= last_line && !fault_; ++row) {
        put_cell(*row, column, top->cells[column]);
        row->merged_columns.push_back(column);
      }
    }
  }

  std::string value_of(pugi::xml_node cell) {
    const std::string_view type = attribute(cell, "t");
    const pugi::xml_text value = child(cell, "v").text();
    if (type == "inlineStr") return text_of(child(cell, "is"));
    if (value.empty() || type == "e") return {};
    if (type == "b") return value.as_bool() ? "TRUE" : "FALSE";
    if (const std::size_t style = cell.attribute("s").as_uint();
        (type.empty() || type == "n") && style < formats_.size()) {
      if (const auto date = excel_date_text(value.as_double() + first_day_, formats_[style])) return clean_name(*date);
    }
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
    const std::map<std::size_t, std::size_t> hidden = hidden_columns(root);
    for (const pugi::xml_node node : children(child(root, "sheetData"), "row")) {
      line = std::max<std::size_t>(line + 1, node.attribute("r").as_uint());
      TableRow row{.line = line, .is_hidden = node.attribute("hidden").as_bool()};
      std::size_t next = 0;
      for (const pugi::xml_node cell : children(node, "c")) {
        const std::size_t column = column_of(attribute(cell, "r"), next);
        next = column + 1;
        std::string text = value_of(cell);
        if (!text.empty() && !is_in_a_run(column, hidden)) put_cell(row, column, std::move(text));
        if (fault_) return {};
      }
      if (!row.cells.empty()) table.push_back(std::move(row));
    }
    fill_merged_cells(root, table);
    return table;
  }

  ZipReader zip_;
  std::vector<std::string> shared_texts_;
  // The number format of each style.
  std::vector<std::string> formats_;
  int first_day_ = 0;
  std::size_t cell_bytes_ = 0;
  std::optional<WorkbookFault> fault_;
};

}  // namespace

Workbook read_workbook(std::string_view bytes) { return WorkbookReader(bytes).read(); }

}  // namespace tallystick
