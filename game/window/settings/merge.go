package settings

import "maps"

// merge returns stored with the changes that turned base into mine. Where both changed a value, mine wins.
func merge(base, mine, stored Settings) Settings {
	return Settings{
		Volume:       pick(base.Volume, mine.Volume, stored.Volume),
		Music:        pick(base.Music, mine.Music, stored.Music),
		Fullscreen:   pick(base.Fullscreen, mine.Fullscreen, stored.Fullscreen),
		UISize:       pick(base.UISize, mine.UISize, stored.UISize),
		SneakToggles: pick(base.SneakToggles, mine.SneakToggles, stored.SneakToggles),
		Keys:         mergeKeys(base.Keys, mine.Keys, stored.Keys),
		Buttons:      mergeKeys(base.Buttons, mine.Buttons, stored.Buttons),
		Skill:        pick(base.Skill, mine.Skill, stored.Skill),
		HideGhost:    pick(base.HideGhost, mine.HideGhost, stored.HideGhost),
		Progress:     mine.Progress,
		Best:         mine.Best,
	}
}

func pick[T comparable](base, mine, stored T) T {
	if mine != base {
		return mine
	}
	return stored
}

// mergeKeys merges action by action. A key that mine has newly bound is taken from whichever action had it.
func mergeKeys(base, mine, stored map[string]string) map[string]string {
	merged := map[string]string{}
	maps.Copy(merged, stored)
	for action := range base {
		if _, kept := mine[action]; !kept {
			delete(merged, action)
		}
	}
	for action, key := range mine {
		if base[action] != key {
			maps.DeleteFunc(merged, func(_, other string) bool { return other == key })
			merged[action] = key
		}
	}
	return merged
}
