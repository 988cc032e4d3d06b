package manual

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// Tutorial is the path of the page whose blocks are all steps to follow.
const Tutorial = "docs/guide/tutorial.md"

// Step is a block of the tutorial: shell commands, or a change to a file.
type Step struct {
	Part
	// File is the one to change, or empty for commands.
	File string

	change string // the words that ask for it
	marker string // the line that the text goes above
}

// These are the only ways to ask for a change, so a test does what a reader is told to do.
var request = regexp.MustCompile("(Create|Replace all of|In) `([^`]+)`(?: with|, add this above `([^`]+)`)?:$")

// Steps returns what a page tells its reader to do.
func (p Page) Steps() ([]Step, error) {
	var steps []Step
	for i, part := range p.Parts {
		switch {
		case part.Kind != Code || part.Language == "text":
		case part.Language == "sh":
			steps = append(steps, Step{Part: part})
		default:
			words := request.FindStringSubmatch(strings.Join(strings.Fields(p.Parts[max(i-1, 0)].Text), " "))
			if words == nil || (words[1] == "In") != (words[3] != "") {
				return nil, fmt.Errorf("%s:%d: end the paragraph before this block with a colon, after one of: Create `FILE`; "+
					"Replace all of `FILE` with; In `FILE`, add this above `LINE`", p.Path, part.Line)
			}
			steps = append(steps, Step{Part: part, change: words[1], File: words[2], marker: words[3]})
		}
	}
	return steps, nil
}

// Apply returns the step's file as it is afterwards, given what it held: nothing if it is new.
func (s Step) Apply(before string) (string, error) {
	switch {
	case s.change == "Create" && before != "":
		return "", errors.New(s.File + " is there already")
	case s.change != "Create" && before == "":
		return "", errors.New("there is no " + s.File)
	case s.marker == "":
		return s.Text, nil
	}
	if count := strings.Count(before, s.marker); count != 1 {
		return "", fmt.Errorf("%s has `%s` %d times, not once", s.File, s.marker, count)
	}
	above, _, _ := strings.Cut(before, s.marker)
	at := strings.LastIndex(above, "\n") + 1
	return before[:at] + s.Text + before[at:], nil
}
