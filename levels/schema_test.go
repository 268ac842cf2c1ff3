package levels_test

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"tiptoe/ai/yamldoc/schema/schematest"
	"tiptoe/levels"
)

func TestTheSchemaAcceptsEveryBuiltInSavedAndDocumentedLevel(t *testing.T) {
	texts := []string{string(read(t, "guards.kinds.yaml")), cookKinds}
	builtIn, _ := filepath.Glob("builtin/*.yaml")
	for _, file := range builtIn {
		if levels.IsLevelFile(file) {
			texts = append(texts, string(read(t, file)), string(levels.Marshal(open(t, file, own))))
		}
	}
	texts = append(texts, string(levels.Marshal(open(t, "bank", own))), string(levels.Marshal(open(t, "city", levels.Options{Guards: 1000}))))
	pages, _ := filepath.Glob("../docs/*.md")
	documented := 0
	for _, page := range append(pages, "../README.md") {
		for _, block := range regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(string(read(t, page)), -1) {
			if strings.Contains("\n"+block[1], "\nmap:") {
				texts, documented = append(texts, block[1]), documented+1
			}
		}
	}
	if documented < 3 || len(builtIn) == 0 {
		t.Fatalf("found %d documented levels and %d built-in files", documented, len(builtIn))
	}
	validate := schematest.Validator(t, levels.Schema(levels.BuiltInKinds()).JSON())
	for _, text := range texts {
		if err := validate(text); err != nil {
			t.Errorf("%v\nin\n%.300s", err, text)
		}
	}
}

func TestTheSchemaAndTheLoaderAgree(t *testing.T) {
	options := withThings(vane)
	kinds := levels.BuiltInKinds()
	kinds.Things = append(kinds.Things, vane)
	validate := schematest.Validator(t, levels.Schema(kinds).JSON())
	guard := func(keys string) string { return "guards: [{at: [1, 0], " + keys + "}]" }
	thing := func(keys string) string { return "things: [{at: [1, 0], " + keys + "}]" }
	for valid, texts := range map[bool][]string{true: {
		"name: 1984", "name:", "version: 1.0", "guards:", "kinds:", "clock: {start: '8:00', day: 1h30m}", "clock: {day: 600}",
		guard("kind: Patrol, facing: North-West"), guard("facing: -45.5"), guard("facing: up, name: 7"), guard("patrol: []"),
		guard("patrol: [{at: [2, 0], wait: 500 ms}, {at: [3, 0], wait: 1.5, facing: SE}]"), guard("kind: camera, operator: None"),
		guard("with: {a: 1, b: true, c: Porter, d: [2, 0], e: 2s}"), guard("kind: cook") + "\nkinds: {cook: {smell: yes, look: {color: d9a066}}}",
		thing("kind: Hiding Place"), thing("kind: armoury"), thing("kind: low cover"), thing("kind: door, open: yes, key: 12"),
		"palette: Manor", "palette: {like: bank, wall: '#102030'}", "legend: {b: Book Shelf, B: {kind: bed, facing: up}, l: {kind: lamp, radius: 2}, o: coin}",
		"decor: [{kind: grass}, {kind: rug, room: [1, 0], color: '#102030'}, {kind: sofa, at: [1, 0], to: [2, 0]}]",
		thing("kind: spot, name: a, facing: west"), thing("kind: vane, height: 2"), "things:\n- batch: |\n    {kind: coin} 1,0",
	}, false: {
		"nmae: a", "version: 2", "ambient: 2", "coins: 1.5", "guards: 3", "guards: [{kind: dog}]", "guards: [{at: [1]}]", "guards: [{at: [-1, 0]}]",
		guard("kind: cook"), guard("facing: nroth"), guard("sihgt: {}"), guard("sight: {angle: 400}"), guard("patrol: [{wait: 1s}]"),
		guard("patrol: [{at: [2, 0], wait: soon}]"), guard("with: {a: {b: 1}}"), guard("with: {a: }"), guard("kind: camera, operator: anyone"),
		thing("kind: lmap"), thing("kind: spot"), thing("kind: lamp, text: a"), thing("kind: vane, height: 4"), thing("kind: door, open: maybe"),
		"palette: mauve", "palette: {roof: '#102030'}", "legend: {b: grass}", "legend: {b: spot}", "legend: {b: {kind: lamp, at: [1, 0]}}",
		"legend: {b: {kind: bed, radius: 2}}", "decor: [{at: [1, 0]}]", "decor: [{kind: lamp, at: [1, 0]}]", "kinds: {a: {look: {costume: toga}}}",
		"things: [{kind: lamp}]", "clock: {start: '25:00'}", "clock: {hour: 1}", "kinds: {a: {speed: 4}}", "kinds: {a: {side: us}}",
		"kinds: {a: {look: {figure: cat}}}", "kinds: {a: {look: {color: red}}}", "kinds: {a: {carries: [sword]}}", "kinds: {a: {hear: 1}}",
	}} {
		for _, text := range texts {
			_, loadErr := folder{"l.yaml": corridor + text}.open("l.yaml", options)
			if err := validate(corridor + text); (err == nil) != valid || (loadErr == nil) != valid {
				t.Errorf("%s\nThe schema says %v\nThe loader says %v", text, err, loadErr)
			}
		}
	}
	mentions(t, validate("name: a"), "map")
}
