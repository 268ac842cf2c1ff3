package solve

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"tiptoe/ai/fact"
	"tiptoe/ai/geom"
	"tiptoe/levels"
)

// Hint is a step that a run must take. [ParseHints] makes them.
type Hint struct {
	action action
	at     geom.Cell
	after  fact.Tick
}

var (
	hintForm    = regexp.MustCompile(`(?i)^(use|throw|takedown)?[\s:]*\[?\s*(\d{1,4})\s*,\s*(\d{1,4})\s*\]?\s*(?:after\s+(\S+))?$`)
	hintActions = map[string]action{"": arrive, "use": useProp, "throw": throw, "takedown": takeDown}
)

// ParseHints reads hints such as "12,5; use 30,8; throw 4,4 after 1m30s; takedown 9,2".
func ParseHints(text string) (hints []Hint, err error) {
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ';' || r == '\n' }) {
		if part = strings.TrimSpace(part); part == "" {
			continue
		}
		words := hintForm.FindStringSubmatch(part)
		if words == nil {
			return nil, fmt.Errorf("%q is no hint; write a tile such as 12,5, with use, throw or takedown before it if need be, and ; between hints", part)
		}
		x, _ := strconv.Atoi(words[2]) // The form lets only numbers through.
		y, _ := strconv.Atoi(words[3])
		hint := Hint{action: hintActions[strings.ToLower(words[1])], at: geom.C(x, y)}
		if words[4] != "" {
			after, err := time.ParseDuration(words[4])
			if err != nil || after < 0 || after > time.Hour {
				return nil, fmt.Errorf("%q: write a time of up to an hour, such as 90s or 1m30s", part)
			}
			hint.after = fact.Tick(after * time.Duration(fact.Second) / time.Second)
		}
		hints = append(hints, hint)
	}
	return hints, nil
}

// check returns an error if a hint makes no sense in a level.
func (h Hint) check(level *levels.Level) error {
	switch {
	case !level.Walkable(h.at):
		return fmt.Errorf("the hint at %v is not on the floor", h.at)
	case h.action == useProp && !slices.ContainsFunc(level.Things, func(t levels.Thing) bool { return t.At == h.at }):
		return fmt.Errorf("the hint at %v finds nothing to use there", h.at)
	case h.action == takeDown && h.guard(level) == noGuard:
		return fmt.Errorf("the hint at %v finds no guard who starts there", h.at)
	}
	return nil
}

func (h Hint) guard(level *levels.Level) int {
	return slices.IndexFunc(level.Guards, func(g levels.Guard) bool { return g.At == h.at })
}

// hinted returns the errand that follows a hint.
func (w *worker) hinted(h Hint) errand {
	e := errand{action: h.action, what: "hint", at: h.at, after: h.after, guard: noGuard}
	switch h.action {
	case throw:
		e.aim = h.at
	case takeDown:
		e.guard, e.reach = h.guard(w.level), takedownReach
	case useProp:
		if things := w.match.Props.On(h.at); len(things) > 0 {
			e.what = string(things[0].Kind)
		}
	}
	return e
}
