package sheetfile

import (
	"fmt"
	"iter"
	"path"
	"strconv"
	"strings"
)

// atlasBlock is a name in a libGDX atlas, with the lines of "key: value" under it. It keeps
// the first error in reading them.
type atlasBlock struct {
	name       string
	line       int
	afterBlank bool
	fields     map[string]string
	err        error
}

// atlasBlocks passes over the fields of the header, which come before any name.
func atlasBlocks(text string) iter.Seq[atlasBlock] {
	return func(yield func(atlasBlock) bool) {
		var block atlasBlock
		number := 0
		afterBlank := true
		for line := range strings.Lines(text) {
			number++
			line = strings.TrimSpace(line)
			key, value, isField := strings.Cut(line, ":")
			hasDrive := len(key) == 1 && strings.IndexAny(value, `\/`) == 0
			switch {
			case line == "":
			case !isField || hasDrive:
				if block.fields != nil && !yield(block) {
					return
				}
				block = atlasBlock{name: line, line: number, afterBlank: afterBlank, fields: map[string]string{}}
			case block.fields != nil:
				block.fields[strings.ToLower(strings.TrimSpace(key))] = strings.TrimSpace(value)
			}
			afterBlank = line == ""
		}
		if block.fields != nil {
			yield(block)
		}
	}
}

func (b *atlasBlock) has(key string) bool {
	_, ok := b.fields[key]
	return ok
}

func (b *atlasBlock) isRegion() bool { return b.has("bounds") || b.has("xy") }

// isPage goes by the fields where it can, as editing by hand adds and loses blank lines.
func (b *atlasBlock) isPage() bool {
	return !b.isRegion() && (b.has("filter") || b.has("format") || b.has("repeat") || b.afterBlank && path.Ext(b.name) != "")
}

func (b *atlasBlock) fail(format string, args ...any) {
	if b.err == nil {
		b.err = fmt.Errorf(format, args...)
	}
}

func (b *atlasBlock) flag(key string) bool {
	value := strings.ToLower(b.fields[key])
	if b.has(key) && value != "true" && value != "false" {
		b.fail("%s is %.40q; write true or false", key, b.fields[key])
	}
	return value == "true"
}

// numbers reads as many whole numbers as it is given defaults.
func (b *atlasBlock) numbers(key string, defaults ...float64) []float64 {
	if !b.has(key) {
		return defaults
	}
	words := strings.SplitN(b.fields[key], ",", len(defaults)+1)
	numbers := make([]float64, len(words))
	valid := len(words) == len(defaults)
	for i, word := range words {
		n, err := strconv.ParseInt(strings.TrimSpace(word), 10, 32)
		numbers[i] = float64(n)
		valid = valid && err == nil
	}
	if !valid {
		b.fail("%s is %.40q; write %d whole numbers, with commas between", key, b.fields[key], len(defaults))
		return defaults
	}
	return numbers
}
