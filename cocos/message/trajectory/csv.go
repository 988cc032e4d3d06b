package trajectory

import (
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/gocos/gocos/cocos/message/device"
)

// WriteCSV writes a header and then a row for each sample, with the columns
//
//	device,name,kind,arrival,time,index,x,y,z,qx,qy,qz,qw,interval,pressed,inferred
//
// and channel0, channel1 and so on for the widest analog. Times are Unix seconds to the
// nanosecond, numbers read back exactly, and cells that do not apply are empty. A name
// that a spreadsheet would run as a formula gets an apostrophe in front.
func (t *Trajectory) WriteCSV(w io.Writer) error {
	row := strings.Split("device,name,kind,arrival,time,index,x,y,z,qx,qy,qz,qw,interval,pressed,inferred", ",")
	for i := range t.channels {
		row = append(row, "channel"+strconv.Itoa(i))
	}
	out := csv.NewWriter(w)
	_ = out.Write(row) // the writer keeps its error
	for s := range t.Samples() {
		fillRow(row, &s)
		if out.Write(row) != nil {
			break
		}
	}
	out.Flush()
	if out.Error() != nil {
		return fmt.Errorf("trajectory: write CSV: %w", out.Error())
	}
	return nil
}

func fillRow(row []string, s *device.Sample) {
	const index, x, interval, pressed, inferred, channels = 5, 6, 13, 14, 15, 16
	clear(row)
	copy(row, []string{strconv.FormatUint(uint64(s.Device), 10), inert(s.Name), s.Kind.String(), seconds(s.Arrival), seconds(s.Time)})
	switch s.Kind {
	case device.KindAnalog:
		fillNumbers(row[channels:], s.Channels...)
		return
	case device.KindButton:
		row[pressed], row[inferred] = strconv.FormatBool(s.Pressed), strconv.FormatBool(s.Inferred)
	default:
		fillNumbers(row[x:], s.Vector.X, s.Vector.Y, s.Vector.Z, s.Rotation.X, s.Rotation.Y, s.Rotation.Z, s.Rotation.W)
		if s.Kind != device.KindTracker {
			fillNumbers(row[interval:], s.Interval)
		}
	}
	row[index] = strconv.Itoa(s.Index)
}

func fillNumbers(cells []string, values ...float64) {
	for i, v := range values {
		cells[i] = strconv.FormatFloat(v, 'g', -1, 64)
	}
}

func seconds(t time.Time) string {
	whole, nanos := t.Unix(), t.Nanosecond()
	if whole < 0 && nanos > 0 {
		return fmt.Sprintf("-%d.%09d", -(whole + 1), 1e9-nanos)
	}
	return fmt.Sprintf("%d.%09d", whole, nanos)
}

func inert(name string) string {
	if strings.IndexAny(strings.TrimSpace(name), "=+-@") == 0 {
		return "'" + name
	}
	return name
}
