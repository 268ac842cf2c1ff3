package levels_test

import (
	"strings"
	"testing"

	"tiptoe/ai/geom"
	"tiptoe/levels"
)

func TestAMapLoadsInEveryStyleThatKeepsItsRows(t *testing.T) {
	const block = "map: |\n  #####\n  #P G#\n  #####\n"
	want := description(load(t, "l.yaml", block))
	for style, text := range map[string]string{
		"folded, rows apart":      "map: >\n  #####\n\n  #P G#\n\n  #####\n",
		"folded and wrapped":      "map: >-\n  #####\n\n  #P\n  G#\n\n  #####\n",
		"single quotes, wrapped":  "---\nmap: '#####\n\n  #P\n  G#\n\n  #####\n\n  '\n...\n",
		"double quotes, wrapped":  "map: \"#####\\n#P\\\n  \\ G#\\n#####\\n\"\n",
		"JSON":                    `{"map": "#####\n#P G#\n#####", "coins": 3.0}`,
		"a margin and kept lines": strings.Replace(block, "|", "|2+ # rows\n", 1) + "\n\n",
		"comments after it":       block + "# Guards\n########\n\n########\ncoins: 3\n",
		"a row commented out":     block + "#  #####\n",
		"a no-break space":        strings.Replace(block, "P ", "P\u00a0", 1),
	} {
		same(t, style, description(load(t, "l.yaml", text)), want)
	}
	same(t, "ragged and wrapped", picture(load(t, "l.yaml", "map: >\n  P.\n  ..\n\n  ...\n")), ".....\n...##\n")
	same(t, "one plain row", picture(load(t, "l.yaml", "map: P.#. # tiny\n")), "..#.\n")
}

func TestRowsThatYAMLWouldDropOrJoinAreRefused(t *testing.T) {
	const dropped, joined = "YAML takes it for a comment", "YAML joins its lines"
	for text, want := range map[string][]string{
		"map: |\n  ###\n  #P#\n###\n":               {"l.yaml:4:", dropped},
		"map: |\n###\n#P#\n":                        {"l.yaml:2:", dropped},
		"map: |\n\t###\n\t#P#\n":                    {"l.yaml:2:", "with spaces"},
		"map: |\n  #P#\n# the yard\n  #.#\n  ###\n": {"l.yaml:4:", dropped},
		"map: |\n    # #\n  # P #\n":                {"l.yaml:3:", dropped},
		"map: |\r  #P#\r###\r":                      {"l.yaml:3:", dropped},
		"map: P.. #$E\n":                            {"l.yaml:1:", dropped},
		"map: #P..#\n":                              {"l.yaml:1:", "starts with # for a comment"},
		"map:\n  ####\n  P..G\n":                    {"not a block of rows"},
		"map: \"###\n  #P#\"\n":                     {joined},
		"coins: 1\rmap: >\r  ###\r  #P#\r":          {"l.yaml:2:", joined},
		"map: >\n  ###\n  #P#\n   ##\n":             {joined},
		"map: |\n  #P#  # the start\n":              {"l.yaml:2: a comment inside the map"},
	} {
		t.Run(text, func(t *testing.T) { refused(t, "l.yaml", text, want...) })
	}
}

func TestABlankLineInsideTheMapIsWarnedOf(t *testing.T) {
	level := load(t, "l.txt", "\nP.\n\n..\n\n")
	same(t, "warnings", level.Warnings, []string{"l.txt:3: row 1 of the map is blank, so it is all wall; remove the line, or draw the wall with #"})
}

func TestASlipInsideBracesIsNamed(t *testing.T) {
	refused(t, "l.yaml", "map: P.\nthings: [{at: [1, 0], kind: sign, text: Quiet, please}]", "put text that has a comma in quotes")
	refused(t, "l.yaml", "map: P.\nguards: [{at: [1, 0], kind:dog}]", "put a space after the colon")
}

func TestACrowdLineTakesAGuardsKeysInBraces(t *testing.T) {
	const start = "map: P...\nguards:\n"
	same(t, "level", description(load(t, "l.yaml", start+"- crowd: |\n    {facing: north} 1,0 2,0+1s\n    {at: [3, 0], kind: camera, operator: [1, 0]}\n")),
		description(load(t, "l.yaml", start+"- {facing: north, patrol: [[1, 0], {at: [2, 0], wait: 1}]}\n- {at: [3, 0], kind: camera, operator: 0}\n")))
	refused(t, "l.yaml", start+"- crowd: |\n    {kind: cat} 1,0\n    {at: [1, 0}\n    {patrol: []} 1,0\n",
		`l.yaml:4: unknown kind of guard "cat"`, "l.yaml:5: bad YAML", "l.yaml:6: the guard has both")
}

func TestTheMostGuardsOfMixedKindsLoadBackOnceSaved(t *testing.T) {
	level := load(t, "l.txt", field(600, 600))
	for i := range levels.MaxGuards {
		g := level.Kinds.Guards[i%4].New(geom.C(i%500, 2+i/500))
		switch g.Kind {
		case levels.Patroller, levels.Dog:
			g.Patrol = []levels.Stop{{At: g.At}, {At: g.At.Add(geom.C(9, 0)), Wait: 90}, {At: g.At.Add(geom.C(9, 9)), Turns: i%100 == 0}}
		case levels.Sentry:
			g.Facing, g.Sight.Range = 30, 6
		case levels.Camera:
			g.Operator = i - 1
		}
		level.Guards = append(level.Guards, g)
	}
	back, err := levels.Parse("l.yaml", levels.Marshal(level), nil, own)
	if err != nil {
		t.Fatal(err)
	}
	same(t, "guards", len(back.Guards), levels.MaxGuards)
	for i := 0; i < levels.MaxGuards && !t.Failed(); i += 25 {
		same(t, "guard", back.Guards[i], level.Guards[i])
	}
}

func TestACrowdLoadsAsALibraryQuotesItButNotWithItsRowsJoined(t *testing.T) {
	const start = "map: P....\nguards:\n- crowd: "
	same(t, "guards", len(load(t, "l.yaml", start+`"2,0 4,0\n3,0 1,0\n"`).Guards), 2)
	refused(t, "l.yaml", start+">\n    2,0 4,0\n    3,0 1,0\n", `write "crowd: |"`)
}

func TestANoBreakSpaceInANameIsASpace(t *testing.T) {
	const text = `map: P...
goals: [{kind: steal, target: Moon Opal}]
guards: [{at: [1, 0], name: Old Tom, with: {boss: Old Tom}}]
things: [{at: [2, 0], kind: loot, name: Moon Opal}]`
	pasted := strings.NewReplacer("Moon Opal", "Moon\u00a0Opal", "Old Tom", "Old\u00a0Tom").Replace(text)
	same(t, "level", description(load(t, "l.yaml", pasted)), description(load(t, "l.yaml", text)))
}
