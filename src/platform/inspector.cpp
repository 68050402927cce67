#include "platform/inspector.h"

#include <imgui.h>

#include "classroom/record/record_json.h"

namespace tallystick {
namespace {

void show_value(const char* name, const std::string& value) { ImGui::TextWrapped("%s: %s", name, value.c_str()); }

void show_model(const Model& model) {
  const Shared& shared = model.shared;
  show_value("link", link_text(shared.link));
  show_value("language", shared.words.language());
  show_value("pupil", shared.pupil + " (" + shared.name_of(shared.pupil) + ")");
  show_value("saving works", shared.store.saving_works() ? "yes" : "no");
  show_value("answers on this work", std::to_string(count_answers(shared.who.work_done(shared))));
  if (ImGui::CollapsingHeader("Roster")) {
    for (const auto& [address, content] : shared.roster.entries()) {
      const std::string name =
          std::string(address.table) + "/" + std::string(address.row) + "/" + std::string(address.field);
      show_value(name.c_str(), content->value + " @" + std::to_string(content->counter));
    }
  }
  if (shared.history.loaded() && ImGui::CollapsingHeader("History")) {
    for (const Batch& batch : shared.history.batches())
      show_value(batch.id.c_str(), write_record({.batches = {batch}}));
  }
}

}  // namespace

std::string transcript(const Layout& layout) {
  std::string lines;
  for (const Node& node : layout.nodes) {
    if (node.name.empty()) continue;
    lines += node.name + (node.value.empty() ? "" : " = " + node.value) +
             ((node.flags & Node::chosen) != 0 ? " (chosen)\n" : "\n");
  }
  return lines;
}

void show_inspector(const Program& program) {
  ImGui::ShowMetricsWindow();
  ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x - 440, 80}, ImGuiCond_FirstUseEver);
  ImGui::SetNextWindowSize({420, 480}, ImGuiCond_FirstUseEver);
  if (ImGui::Begin("Model")) {
    show_model(program.model());
    if (ImGui::CollapsingHeader("Screen", ImGuiTreeNodeFlags_DefaultOpen))
      ImGui::TextUnformatted(transcript(program.layout()).c_str());
  }
  ImGui::End();
}

}  // namespace tallystick
