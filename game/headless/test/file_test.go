package test_test

import (
	"regexp"
	"testing"

	"tiptoe/ai/yamldoc/schema/schematest"
	"tiptoe/game/headless/test"
	"tiptoe/levels"
)

// misshapen maps tests that the schema refuses too, to the error that they give.
var misshapen = map[string]string{
	"":                            `:1: this is not a behaviour test`,
	"steps: [use]":                `:1: the test has no "level"`,
	"level: yard.yaml\nsteps: []": `:2: steps must be a list`,
	"level: [a]\nsteps: [use]":    `:1: level cannot be a list`,
	"steps: [use]\nlevel: {map: P., gards: []}": `:2: .*"guards"`,
	script("use") + "sedes: 2":                  `:4: unknown key "sedes"; did you mean "seeds"`,
	script("use") + "seeds: 0":                  `:4: seeds cannot be "0"; give a whole number`,
	script("use") + "invulnerable: maybe":       `:4: invulnerable cannot be "maybe"`,
	script("use; snaek: [1, 1]"):                `:4: unknown step "snaek"; did you mean "sneak"`,
	script("use: gate"):                         `:3: use takes no value`,
	script("wait"):                              `:3: wait cannot be nothing; give a time`,
	script("wait: soon"):                        `:3: wait cannot be "soon"`,
	script("wait: -1s"):                         `:3: wait cannot be "-1s"`,
	script("[wait]"):                            `:3: a step cannot be a list`,
	script("{wait: 1s, walk: gate}"):            `:3: a step does one thing`,
	script("walk: [1, 2, 3]"):                   `:3: walk cannot be a list; give a tile`,
	script("walk: [1, x]"):                      `:3: .* cannot be "x"`,
	script("noise: {reach: 3}"):                 `:3: the noise has no place`,
	script("noise: {at: gate, reach: 99}"):      `:3: reach cannot be "99"`,
	script("expect: won"):                       `:3: expect cannot be "won"`,
	script("expect: {start: shout}"):            `:3: unknown key "start"; did you mean "starts"`,
	script("expect: {mood: cross}"):             `:3: .*one of calm, suspicious, searching, alert`,
	script("expect: {}"):                        `:3: this expects nothing`,
}

func TestAMistakeIsAnErrorWithItsLineAndARemedy(t *testing.T) {
	senseless := map[string]string{
		"level: gone.yaml\nsteps: [use]":                        `:1: the level does not load:\n.*gone.yaml`,
		script("wait: 2h"):                                      `:3: .*up to 1h`,
		script("expect: {guard: Portr, mood: calm}"):            `:3: unknown guard "Portr"; did you mean "Porter"`,
		script("expect: {guard: 3, mood: calm}"):                `:3: .*from 0 to 2`,
		script("knock_out: dog"):                                `:3: the level has nobody of the kind or side "dog"`,
		script("use; expect: {never: shoutt, for: 1s}"):         `:4: .*did you mean "shout"`,
		script("expect: {starts: investigat}"):                  `:3: .*did you mean "investigate"`,
		script("expect: {guard: Counter, when: lapz == 3}"):     `:3: .*"laps"`,
		script("expect: {guard: Porter, when: laps == 3}"):      `:3: .*"laps"`,
		script("expect: {guard: Counter, when: sees(Porter)}"):  `:3: .*only if its own tree asks`,
		script("expect:\n      when: !keen"):                    `:4: .*"not"`,
		script("walk: gat"):                                     `:3: unknown place "gat"; did you mean "gate"`,
		script("throw: [14, 1]"):                                `:3: \[14, 1\] is off the map`,
		script("expect: {guard: 0, near: Porter}"):              `:3: .*always near itself`,
		script("expect: {never: shout, within: 1s}"):            `:3: .*write "for"`,
		script("expect: {mood: calm, within: 1s, for: 1s}"):     `:3: .*both`,
		script("expect: {mood: calm, radius: 2}"):               `:3: .*without "near"`,
		script("expect: {mood: calm, at_least: 0}"):             `:3: .*always holds`,
		script("expect: {mood: calm, at_least: 4}"):             `:3: .*covers 3`,
		script("expect: {mood: calm, at_least: 2, at_most: 1}"): `:3: at least 2 cannot be at most 1`,
		script("expect: {never: shout, at_most: 1}"):            `:3: .*nothing to count`,
		script("expect: {guard: 0, alarm: true}"):               `:3: nothing is expected of the guard`,
	}
	for _, cases := range []map[string]string{misshapen, senseless} {
		for text, want := range cases {
			if r := runText(t, text, test.Config{}); r.Passed || !regexp.MustCompile(`^a\.test\.yaml`+want).MatchString(r.Error) {
				t.Errorf("%s\n%v%s\nwant %s", text, r, r.Error, want)
			}
		}
	}
}

func TestTheSchemaAgreesWithTheLoader(t *testing.T) {
	validate := schematest.Validator(t, test.Schema(levels.BuiltInKinds()))
	good := shippedTexts(t)
	for _, steps := range passing {
		good = append(good, script(steps))
	}
	for _, text := range good {
		if err := validate(text); err != nil {
			t.Errorf("%s\n%v", text, err)
		}
	}
	for text := range misshapen {
		if validate(text) == nil {
			t.Errorf("the schema accepts\n%s", text)
		}
	}
}
