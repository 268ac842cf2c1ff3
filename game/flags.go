package game

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"tiptoe/ai/fact"
	"tiptoe/game/headless/bench"
	"tiptoe/game/headless/solve"
	"tiptoe/game/sim"
	"tiptoe/game/sim/view"
	"tiptoe/levels"
)

const usage = `Usage: tiptoe [flags] [LEVEL]

  tiptoe                      the title screen
  tiptoe my-level.yaml        play a level
  tiptoe -check my-level.yaml list what is wrong with it
  tiptoe -solve my-level.yaml find a way through it unseen
  tiptoe -test tests/         run behaviour tests
  tiptoe -bench -level city   measure, without a window

Flags:
`

type flags struct {
	level, paths, png, trace, record, replay, cpuProfile string
	guards, ticks, difficulty                            int
	seed                                                 uint64
	scenario                                             bench.Scenario
	debug, poll, bench, check, json, version, mute       bool

	// files are what -check is given.
	files      []string
	strict     bool
	schema     string
	extensions sim.Extensions

	// tests are the files and folders of -test, the first of which is test.
	tests []string
	test  string
	seeds int

	solve   bool
	via     []solve.Hint
	effort  float64
	workers int

	skill *view.Skill
	list  bool

	at      *fact.Tick
	inspect string
}

func (f *flags) define() *flag.FlagSet {
	set := flag.NewFlagSet("tiptoe", flag.ContinueOnError)
	set.StringVar(&f.level, "level", "", "a built-in level's `name`, a level file, contract, or a contract's code (-bench: fortress)")
	set.IntVar(&f.guards, "guards", 0, "exactly `N` guards: the level's first N, then generated patrols")
	set.Uint64Var(&f.seed, "seed", 1, "the `number` that all randomness comes from")
	set.Func("skill", "play at this `level` of skill, easy, normal or hard, in place of the one last chosen", func(word string) error {
		f.skill = new(view.Skill)
		return f.skill.UnmarshalText([]byte(word))
	})
	set.BoolVar(&f.list, "list", false, "list the built-in levels")
	set.IntVar(&f.difficulty, "difficulty", 1, "with -level contract: a `number` from 1, a dozen guards, to 5, hundreds")
	set.BoolVar(&f.debug, "debug", false, "start with the overlay open (F1 toggles it)")
	set.BoolVar(&f.poll, "poll", false, "give every tree a pass every tick, for comparison")
	set.BoolVar(&f.bench, "bench", false, "run without a window or sound and print a report")
	set.IntVar(&f.ticks, "ticks", 3600, "the length of a bench run, at 60 `ticks` a second")
	f.scenario = bench.Intruder
	set.Var(&f.scenario, "scenario", "the `name` of what a bench run does: patrol, idle, intruder or alarm")
	set.StringVar(&f.paths, "paths", "", "with -bench: time the route search on a Moving AI scenario `file`")
	set.BoolVar(&f.check, "check", false, "print what is wrong with levels, tree files or folders of them")
	set.BoolVar(&f.strict, "strict", false, "with -check: fail on warnings too")
	set.Func("schema", "print the JSON Schema of a `sort` of file: level, tree or test", f.setSchema)
	set.StringVar(&f.png, "png", "", "with -check or -solve: draw the level, what is watched and the routes found to a `file`")
	set.BoolVar(&f.solve, "solve", false, "look for a win in which the player is never seen; -record keeps it")
	set.Func("via", "with -solve: `steps` that the run must take, such as \"12,5; use 30,8; throw 4,4\"", f.setVia)
	set.Float64Var(&f.effort, "effort", 1, "with -solve: multiply its budget by a `number`")
	set.IntVar(&f.workers, "workers", 0, "use `N` cores, not all; the outcome is the same")
	set.StringVar(&f.test, "test", "", "run the behaviour tests in a `file` or folder, and in any more that follow")
	set.IntVar(&f.seeds, "seeds", 0, "with -bench, -test or -solve: run `N` seeds from -seed on")
	set.BoolVar(&f.json, "json", false, "print the report of -bench, -check, -list, -test or -solve as one JSON object")
	set.StringVar(&f.trace, "trace", "", "write the guards' events as JSON Lines to a `file`, or with - to standard output")
	set.StringVar(&f.record, "record", "", "save the run to a replay `file`")
	set.StringVar(&f.replay, "replay", "", "play a replay `file` back, or verify it with -bench")
	set.Func("at", "with -replay: open it paused at a `tick`, with the overlay open", f.setAt)
	set.StringVar(&f.inspect, "inspect", "", "with -replay: open it paused, inspecting the `guard` with this name or number")
	set.StringVar(&f.cpuProfile, "cpuprofile", "", "write a CPU profile to a `file`")
	set.BoolVar(&f.version, "version", false, "print the version")
	set.BoolVar(&f.mute, "mute", false, "play without sound")
	return set
}

func (f *flags) setAt(text string) error {
	tick, err := strconv.ParseUint(text, 10, 31)
	if f.at = new(fact.Tick(tick)); err != nil {
		return errors.New("give a whole number of ticks, of which 60 make a second")
	}
	return nil
}

// parseFlags reads the command line, in which a bare level may stand anywhere. Help goes to stdout.
func parseFlags(args []string, stdout io.Writer) (*flags, error) {
	f := new(flags)
	set := f.define()
	set.SetOutput(io.Discard)
	var bare []string
	err := set.Parse(args)
	for err == nil && set.NArg() > 0 {
		bare = append(bare, set.Arg(0))
		err = set.Parse(set.Args()[1:])
	}
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(stdout, usage)
		set.SetOutput(stdout)
		set.PrintDefaults()
	}
	if err != nil {
		return nil, err
	}
	var given []string
	set.Visit(func(one *flag.Flag) { given = append(given, one.Name) })
	if slices.Contains(given, "test") {
		f.tests, bare = append([]string{f.test}, bare...), nil
	}
	if slices.Contains(given, "level") {
		bare = append(bare, f.level)
	}
	if f.files = bare; len(bare) > 1 && !f.check {
		return nil, fmt.Errorf("one level at a time, but got %q and %q", bare[0], bare[1])
	}
	if slices.Contains(bare, "") {
		return nil, errors.New("the level's name is empty")
	}
	if len(bare) == 1 {
		f.level, given = bare[0], append(given, "level")
	}
	if err := errors.Join(f.resolveContract(given), f.checkValues(), f.checkTestValues(given), f.checkSolveValues(given), checkCombination(given), f.checkOutputs()); err != nil {
		return nil, err
	}
	if !slices.Contains(given, "guards") {
		f.guards = levels.OwnGuards
	}
	return f, nil
}

func (f *flags) checkValues() error {
	switch {
	case f.guards < 0:
		return fmt.Errorf("-guards is %d; give 0 or more", f.guards)
	case f.ticks < 1 || f.ticks > bench.MostTicks:
		return fmt.Errorf("-ticks is %d; give 1 to %d", f.ticks, bench.MostTicks)
	case f.check && len(f.files) == 0:
		return errors.New("-check needs a level, a tree file or a folder: tiptoe -check my-level.yaml")
	case f.check && f.png != "" && !f.checksOneLevel():
		return errors.New("-png draws one level; name just one")
	case f.json && f.trace == standardOutput:
		return errors.New("-json and -trace - both write to standard output; give -trace a file")
	}
	return nil
}

// checkCombination refuses flags that would otherwise be silently ignored.
func checkCombination(given []string) error {
	has := func(name string) bool { return slices.Contains(given, name) }
	for _, need := range [][]string{
		{"ticks", "bench"}, {"scenario", "bench"}, {"paths", "bench"}, {"png", "check", "solve"},
		{"seeds", "bench", "test", "solve"}, {"at", "replay"}, {"inspect", "replay"}, {"strict", "check"},
		{"via", "solve"}, {"effort", "solve"},
		{"json", "bench", "check", "list", "test", "solve"},
	} {
		if has(need[0]) && !slices.ContainsFunc(need[1:], has) {
			return fmt.Errorf("-%s only works with -%s", need[0], strings.Join(need[1:], " or -"))
		}
	}
	if has("schema") && len(given) > 1 {
		return errors.New("-schema works alone: tiptoe -schema level > level.schema.json")
	}
	if has("list") && slices.ContainsFunc(given, func(name string) bool { return name != "list" && name != "json" }) {
		return errors.New("-list works alone, or with -json")
	}
	for _, clash := range [][]string{
		{"check", "bench", "record", "replay", "trace", "workers"},
		{"test", "bench", "check", "level", "guards", "record", "replay", "debug", "workers"},
		{"solve", "bench", "check", "test", "replay", "trace", "debug"},
		{"bench", "at", "inspect"},
		{"skill", "bench", "check", "test", "solve", "replay"},
		{"paths", "record", "replay", "trace", "guards", "ticks", "scenario", "seeds"},
		{"replay", "level", "guards", "seed", "seeds", "scenario", "ticks"},
	} {
		if other := slices.IndexFunc(clash[1:], has); has(clash[0]) && other >= 0 {
			return fmt.Errorf("-%s does not work with -%s; leave one out", clash[0], clash[1+other])
		}
	}
	return nil
}
