// Adding a vehicle: a plain grid, or a common model whose floor can be changed.

import { call } from "../client/api.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { field, select, sideBySide } from "../ui/forms.js";
import { toast } from "../ui/messages.js";
import { say } from "../words/say.js";
import { floorEditor } from "./floor-editor.js";
import { vehicleName } from "./names.js";

const USUAL_CAR = "car-4";

/**
 * @param {string} [reason]
 * @returns {Promise<Api.Vehicle | undefined>}
 */
export async function addVehicle(reason) {
  const kindField = select(say("kind_label"), "kind", [
    ["bus", say("bus_label")],
    ["taxi", say("taxi_label")],
    ["car", say("car_label")],
  ]);
  const seating = seatingFields(await call("GET /api/vehicle-models", {}), kindField);
  const fields = [
    reason && h("p", "", reason),
    sideBySide(kindField, field(say("number_label"), "number", { required: true })),
    seating.fields,
  ];
  return ask(say("add_a_vehicle"), { fields, submit: say("add_the_vehicle") }, async (answers) => {
    const vehicle = await call("POST /api/vehicles", {
      kind: /** @type {Api.VehicleKind} */ (answers.text("kind")),
      number: answers.text("number"),
      ...(answers.text("model")
        ? { layout: seating.layout() }
        : { rows: answers.number("rows"), columns: answers.number("columns") }),
    });
    toast(say("vehicle_is_added", { vehicle: vehicleName(vehicle), seats: vehicle.seats }));
    return vehicle;
  });
}

/**
 * The kind and the model follow each other. A taxi may be of any model.
 * @param {Api.VehicleModel[]} models
 * @param {HTMLElement} kindField
 */
function seatingFields(models, kindField) {
  /** @type {[string, string][]} */
  const choices = models.map(({ name, title, seats }) => [
    name,
    say("model_choice", { title, seats }),
  ]);
  const modelField = select(say("model_label"), "model", [["", say("plain_rows")], ...choices]);
  const [kind, model] = [kindField, modelField].map(
    (label) => /** @type {HTMLSelectElement} */ (label.querySelector("select")),
  );
  const grid = h(
    "fieldset",
    "stack tight",
    sideBySide(
      field(say("rows_label"), "rows", { type: "number", min: 1 }),
      field(say("seats_in_a_row"), "columns", { type: "number", min: 1 }),
    ),
    h("small", "muted", say("vehicle_size_help")),
  );
  const editor = floorEditor();
  const chosen = () => models.find(({ name }) => name === model.value);

  function showModel() {
    const found = chosen();
    if (found) editor.start(found.floor);
    if (found && kind.value !== "taxi") kind.value = found.kind;
    grid.hidden = grid.disabled = Boolean(found);
    editor.element.hidden = !found;
  }

  model.addEventListener("change", showModel);
  kind.addEventListener("change", () => {
    if (kind.value === "taxi" || kind.value === chosen()?.kind) return;
    model.value = kind.value === "car" ? USUAL_CAR : "";
    showModel();
  });
  showModel();
  return { fields: [modelField, grid, editor.element], layout: editor.layout };
}
