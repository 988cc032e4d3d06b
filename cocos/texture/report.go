package texture

import (
	"cmp"
	"fmt"
	"sort"
	"strings"

	"github.com/gocos/gocos/cocos/asset"
)

// Report lists cached textures, the largest first.
type Report []asset.Entry[*Texture]

// Report returns what the cache holds now.
func (c *Cache) Report() Report {
	var report Report
	for _, kind := range kinds {
		report = append(report, asset.Cached(c.loader, kind)...)
	}
	for _, e := range asset.Cached(c.loader, ownKind) {
		for _, t := range e.Value.pages {
			if t != nil {
				report = append(report, asset.Entry[*Texture]{Path: e.Path, Value: t, Bytes: t.bytes(), Held: e.Held})
			}
		}
	}
	sort.Sort(largestFirst(report))
	return report
}

type largestFirst Report

func (r largestFirst) Len() int      { return len(r) }
func (r largestFirst) Swap(i, j int) { r[i], r[j] = r[j], r[i] }

func (r largestFirst) Less(i, j int) bool {
	return cmp.Or(cmp.Compare(r[j].Bytes, r[i].Bytes), cmp.Compare(r[i].Path, r[j].Path)) < 0
}

// String returns a table with a line for each texture and one for the total.
func (r Report) String() string {
	var table strings.Builder
	var total int64
	for _, e := range r {
		size, held := e.Value.image.Size(), ""
		if e.Held {
			held = " (held)"
		}
		fmt.Fprintf(&table, "%8d KiB  %s %d×%d%s\n", kibibytes(e.Bytes), e.Path, size.X, size.Y, held)
		total += e.Bytes
	}
	fmt.Fprintf(&table, "%8d KiB  in all", kibibytes(total))
	return table.String()
}

func kibibytes(bytes int64) int64 { return (bytes + 1023) / 1024 }
