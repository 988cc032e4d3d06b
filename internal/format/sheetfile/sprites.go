package sheetfile

import (
	"regexp"
	"strings"
)

// asepriteName matches the name that Aseprite gives a frame unless told otherwise:
// "{title} ({layer}) #{tag} {frame}.{extension}", of which only the title and extension are sure.
var asepriteName = regexp.MustCompile(`^(.+?)(?: \(.*\))?(?: #.*?)?(?: \d+)?\.(?i:ase|aseprite)$`)

// spritesOf splits the frames of a sheet by the Aseprite file that each came from. Frames that
// are named any other way make one sprite.
func spritesOf(timeline []Step) (titles []string, sprites [][]Step) {
	start := 0
	for i, step := range timeline {
		name := asepriteName.FindStringSubmatch(step.Frame)
		if name == nil {
			return nil, [][]Step{timeline}
		}
		if i == 0 || name[1] != titles[len(titles)-1] {
			start, titles, sprites = i, append(titles, name[1]), append(sprites, nil)
		}
		sprites[len(sprites)-1] = timeline[start : i+1]
	}
	return titles, sprites
}

func (s *Sheet) hasSeveralSprites() bool {
	var timeline []Step
	for _, f := range AllFrames(s) {
		timeline = append(timeline, Step{Frame: f.Name})
	}
	_, sprites := spritesOf(timeline)
	return len(sprites) > 1
}

// framesOfTags returns the frames that each tag counts within. Aseprite lists the tags sprite by
// sprite, each sprite's in the order of their first frames and then the longest first, and does
// not say whose they are. A tag that breaks that order, or fits no longer, is the next sprite's.
func framesOfTags(tags []jsonTag, timeline []Step) [][]Step {
	frames := make([][]Step, len(tags))
	titles, sprites := spritesOf(timeline)
	titled := map[string]int{}
	for i, title := range titles {
		titled[title] = i
	}
	at := 0
	for i, tag := range tags {
		if i > 0 && at < len(sprites)-1 && !tag.follows(tags[i-1], len(tags)-i < len(sprites)-at) {
			at++
		}
		for at < len(sprites) && !(tag.To < number(len(sprites[at]))) {
			at++
		}
		frames[i] = timeline
		if owner, ok := titled[titleOf(tag.Name)]; ok && tag.To < number(len(sprites[owner])) {
			at = owner
		}
		if at < len(sprites) {
			frames[i] = sprites[at]
		}
	}
	return frames
}

// follows reports whether a tag may come after another in one sprite. One that overlaps the
// other does not if there are sprites to spare.
func (t jsonTag) follows(before jsonTag, spritesToSpare bool) bool {
	if t.Name == before.Name || spritesToSpare && t.From <= before.To {
		return false
	}
	return t.From > before.From || t.From == before.From && t.To < before.To
}

// titleOf returns the title in a tag's name, as --tagname-format "{title}:{tag}" puts it there.
func titleOf(tag string) string {
	return tag[:max(strings.LastIndexAny(tag, ":/_- "), 0)]
}
