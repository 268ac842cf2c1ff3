package contract

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
)

const kinds = `kinds:
  warden: {like: patroller, sight: {range: %[1]d}}
  lookout: {like: sentry, sight: {range: %[1]d}}
  soldier: {like: warden, tree: routine.tree.yaml, with: {chatty: true}}
  sleeper: {like: lookout, tree: routine.tree.yaml, operates: false, look: {figure: guard}}
  escort: {like: warden, tree: pair.tree.yaml, patrols: false}
  inspector: {like: escort, look: {figure: captain}, with: {captain: true}}
  watchman: {like: lookout, tree: shift.tree.yaml, operates: false, with: {watch_every: "8:00"}}
  captain: {like: warden, look: {figure: captain}, with: {captain: true}}
  sergeant: {like: captain, tree: drill.tree.yaml, patrols: false, operates: false}
  recruit: {like: lookout, tree: drill.tree.yaml, operates: false}
  civilian: {tree: civilian.tree.yaml, side: civilians, carries: [], sight: {range: 5}, look: {figure: civilian, costume: %[2]s}}
`

// write returns the level as YAML.
func (h *heist) write(name string, guards []string) []byte {
	brief := h.orders[0] + " " + h.twist.warning
	out := fmt.Appendf(nil, "version: 1\nname: %q\nbrief: %q\n", name, brief)
	out = fmt.Appendf(out, "briefing: %q\n", fmt.Sprintf("%s\n\nThere are %d ways in. %s %s",
		strings.Join(h.orders, " "), len(h.entrances), strings.Join(h.clues, " "), h.twist.warning))
	out = fmt.Appendf(out, "debrief: %q\n", fmt.Sprintf("Magpie has a buyer for the %s already.", h.prize))
	out = fmt.Appendf(out, "challenges: [unseen, under_par, %s]\n", pick(h.random, []string{"all_loot", "no_coins", "no_lamps", "no_takedowns"}))
	out = fmt.Appendf(out, "ambient: 0.%02d\ncoins: %d\nclock: {start: %s}\n", 18+h.twist.ambient, h.grade.coins, clock(0))
	out = fmt.Appendf(out, "palette: %s\n", pick(h.random, h.place.palettes))
	out = h.appendFloors(h.appendMap(fmt.Appendf(out, kinds, h.grade.sight, h.place.civilians), h.start))
	return h.appendThings(appendList(appendList(out, "goals", h.goals), "guards", slices.Concat(h.captives, guards)))
}

func appendList(out []byte, key string, entries []string) []byte {
	out = fmt.Appendf(out, "%s:\n", key)
	for _, keys := range entries {
		out = fmt.Appendf(out, "  - {%s}\n", keys)
	}
	return out
}

func (s *site) appendMap(out []byte, start point) []byte {
	used := map[piece]bool{}
	out = append(out, "map: |"...)
	for p := range points(s.bounds) {
		if p.X == 0 {
			out = append(out, "\n  "...)
		}
		symbol := s.at(p).piece
		if used[symbol] = true; p == start {
			symbol = 'P'
		}
		out = append(out, byte(symbol))
	}
	out = append(out, "\nlegend:\n"...)
	for _, symbol := range slices.Sorted(maps.Keys(used)) {
		if word := furniture[symbol]; word != "" {
			out = fmt.Appendf(out, "  \"%c\": %s\n", symbol, word)
		}
	}
	return out
}

// floorAt returns a tile's floor. A doorway has that of a tile beside it, and a wall has none.
func (s *site) floorAt(p point) string {
	if a := s.at(p).area; a != nil {
		return a.floor
	}
	for _, step := range sides {
		if a := s.at(p.Add(step)).area; a != nil && s.at(p).piece != wall {
			return a.floor
		}
	}
	return ""
}

// appendFloors covers the floor with rectangles, each as wide and then as high as it can be.
func (s *site) appendFloors(out []byte) []byte {
	floors, laid := make([]string, len(s.tiles)), make([]bool, len(s.tiles))
	for p := range points(s.bounds) {
		floors[s.index(p)] = s.floorAt(p)
	}
	out = append(out, "decor:\n"...)
	for p := range points(s.bounds) {
		floor := floors[s.index(p)]
		if floor == "" || laid[s.index(p)] {
			continue
		}
		fits := func(r image.Rectangle) bool {
			for q := range points(r) {
				if !q.In(s.bounds) || floors[s.index(q)] != floor && floors[s.index(q)] != "" {
					return false
				}
			}
			return true
		}
		r := square(p, 0)
		for fits(image.Rect(r.Max.X, r.Min.Y, r.Max.X+1, r.Max.Y)) {
			r.Max.X++
		}
		for fits(image.Rect(r.Min.X, r.Max.Y, r.Max.X, r.Max.Y+1)) {
			r.Max.Y++
		}
		for q := range points(r) {
			laid[s.index(q)] = true
		}
		out = fmt.Appendf(out, "  - {kind: %s, at: %s, to: %s}\n", floor, tileText(r.Min), tileText(r.Max.Sub(pt(1, 1))))
	}
	return out
}

// appendThings writes a line for each sort of thing, with the tiles that have one.
func (s *site) appendThings(out []byte) []byte {
	tiles := map[string][]point{}
	note := func(keys string, at point) { tiles[keys] = append(tiles[keys], at) }
	for _, t := range s.things {
		note(t.keys, t.at)
	}
	for _, at := range s.spots {
		note(fmt.Sprintf("kind: spot, name: %s, facing: %s", at.name, compass[at.side]), at.at)
	}
	for _, a := range filter(s.areas, func(a *area) bool { return a.key != "" }) {
		for _, w := range a.ways {
			note("kind: door, key: "+a.key, w.at)
		}
	}
	out = append(out, "things:\n  - batch: |"...)
	for _, keys := range slices.Sorted(maps.Keys(tiles)) {
		out = fmt.Appendf(out, "\n      {%s}", keys)
		for _, at := range tiles[keys] {
			out = fmt.Appendf(out, " %d,%d", at.X, at.Y)
		}
	}
	return append(out, '\n')
}
