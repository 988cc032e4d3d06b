package bench

import (
	"fmt"
	"image"
	"strings"
	"text/tabwriter"
)

// Table returns a Report that prints the results under a title, against the first.
func Table(title string) func([]Result) {
	return func(results []Result) {
		rows := []string{"\tgame CPU, ms\tquartiles\tratio\twhole frame, ms\tallocations\tbatches\tsame pixels"}
		for _, r := range results {
			batches := "-"
			if d, ok := r.Game.(Directed); ok {
				batches = fmt.Sprint(d.Stats().Batches)
			}
			rows = append(rows, fmt.Sprintf("%s\t%.2f\t%.2f-%.2f\t%.2f\t%.1f\t%d\t%s\t%.2f%%",
				r.Name, r.CPU.Median(), r.CPU.Quantile(0.25), r.CPU.Quantile(0.75), r.CPU.Median()/results[0].CPU.Median(),
				r.Whole.Median(), r.Allocs, batches, 100*Likeness(r.Picture, results[0].Picture)))
		}
		Print(title, rows...)
	}
}

// Print prints a table whose cells are parted by tabs.
func Print(title string, rows ...string) {
	var table strings.Builder
	columns := tabwriter.NewWriter(&table, 0, 0, 2, ' ', 0)
	fmt.Fprintln(columns, strings.Join(rows, "\n"))
	_ = columns.Flush() // a Builder never fails
	fmt.Printf("\n%s\n%s", title, &table)
}

// Likeness returns the share of pixels that are the same in two pictures of one size.
func Likeness(a, b *image.RGBA) float64 {
	same := 0
	for i := 0; i < len(a.Pix); i += 4 {
		if [4]byte(a.Pix[i:]) == [4]byte(b.Pix[i:]) {
			same++
		}
	}
	return float64(same) / float64(len(a.Pix)/4)
}
