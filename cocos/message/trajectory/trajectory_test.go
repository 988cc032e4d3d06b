package trajectory_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"go.uber.org/goleak"

	"github.com/gocos/gocos/cocos/message/internal/trajfile"
	"github.com/gocos/gocos/cocos/message/trajectory"
	"github.com/gocos/gocos/internal/testkit/testenv"
)

// browserEvents is a goroutine of the WebAssembly runtime's own.
var browserEvents = goleak.IgnoreAnyFunction("runtime.handleEvent")

func TestMain(m *testing.M) { goleak.VerifyTestMain(m, browserEvents) }

const version1CSV = `device,name,kind,arrival,time,index,x,y,z,qx,qy,qz,qw,interval,pressed,inferred,channel0,channel1
1,Wand,tracker,1800000000.000000000,7.000000000,0,0.5,1.5,-0.25,0,0,0,1,,,,,
1,Wand,velocity,1800000000.010000000,7.000010000,1,1,2,3,0,0,0.6,0.8,0.01,,,,
1,Wand,acceleration,1800000000.010000000,7.000010000,65536,0,-9.81,0,0,0,0,1,0.002,,,,
2,"'=Pad, left",button,1800000000.020000000,7.000020000,3,,,,,,,,,true,false,,
2,"'=Pad, left",analog,1800000000.030000000,7.000030000,,,,,,,,,,,,-1,0.3333333333333333
2,"'=Pad, left",analog,1800000000.040000000,7.000040000,,,,,,,,,,,,,
2,"'=Pad, left",button,1800000000.050000000,7.000050000,3,,,,,,,,,false,true,,
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func version1(tb testing.TB) []byte {
	return must(os.ReadFile(filepath.Join(testenv.Root(tb), "testdata", "trajectory", "v1.traj")))
}

func parse(data []byte) *trajectory.Trajectory { return must(trajectory.Read(bytes.NewReader(data))) }

func TestVersion1Opens(t *testing.T) {
	got := must(trajectory.Open(os.DirFS(testenv.Root(t)), "testdata/trajectory/v1.traj"))
	if want := (trajectory.Summary{Samples: 7, Duration: 50e6}); got.Summary() != want {
		t.Errorf("Summary = %+v, want %+v", got.Summary(), want)
	}
	var text strings.Builder
	if err := got.WriteCSV(&text); err != nil || text.String() != version1CSV {
		t.Errorf("WriteCSV = %v:\n%s", err, &text)
	}
	if err := got.WriteCSV(failingDisk{}); err == nil {
		t.Error("a failed export gave no error")
	}
}

func TestFileCutAtAnyByteOpensToItsLastWholeSample(t *testing.T) {
	data, ends := version1(t), []int{122, 225, 328, 389, 440, 475, 515}
	for cut := range data {
		want := 0
		for _, end := range ends {
			if cut >= end {
				want++
			}
		}
		tails := [][]byte{nil}
		if cut >= trajfile.HeaderSize {
			tails = append(tails, make([]byte, 4096)) // blocks that were never written
		}
		for _, tail := range tails {
			got, err := trajectory.Read(bytes.NewReader(append(data[:cut:cut], tail...)))
			if err != nil {
				t.Fatalf("cut at %d with %d zeros: %v", cut, len(tail), err)
			}
			walked := 0
			for range got.Samples() {
				walked++
			}
			if s := got.Summary(); s.Samples != want || walked != want || !s.CutShort {
				t.Fatalf("cut at %d with %d zeros: %+v and %d walked, want %d samples", cut, len(tail), s, walked, want)
			}
		}
	}
}

func TestDamageToAnySampleIsReported(t *testing.T) {
	data := version1(t)
	for at := trajfile.HeaderSize; at < len(data)-len(trajfile.AppendEnd(nil)); at++ {
		data[at] ^= 2
		if got, err := trajectory.Read(bytes.NewReader(data)); err == nil || got == nil || got.Summary().Samples == 7 {
			t.Fatalf("with byte %d changed: error %v", at, err)
		}
		data[at] ^= 2
	}
}

func TestOtherFilesAreRefusedByName(t *testing.T) {
	data := version1(t)
	files := fstest.MapFS{
		"export.csv": {Data: []byte(version1CSV)},
		"future":     {Data: []byte("GOCOSTRJ\x02\x00\x00\x00")},
		"joined":     {Data: bytes.Repeat(data, 2)},
		"nameless":   {Data: append(data[:12:12], data[27:]...)},
	}
	for name, want := range map[string]string{
		"export.csv": "not a trajectory", "future": "version 2", "joined": "more follows", "nameless": "must be named", "absent": "not exist",
	} {
		if _, err := trajectory.Open(files, name); !strings.Contains(fmt.Sprint(err), name) || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: error = %v, want its name and %q", name, err, want)
		}
	}
}

// FuzzRead also tries each input as one record's body, to get past the checksum.
func FuzzRead(f *testing.F) {
	whole := version1(f)
	f.Add(whole)
	f.Add(whole[29:118])
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, file := range [][]byte{data, append(whole[:27:27], sealed(data)...)} {
			got, _ := trajectory.Read(bytes.NewReader(file))
			if got == nil {
				continue
			}
			walked := 0
			for range got.Samples() {
				walked++
			}
			if err := got.WriteCSV(io.Discard); err != nil || walked != got.Summary().Samples {
				t.Fatalf("walked %d of %+v: %v", walked, got.Summary(), err)
			}
		}
	})
}

func sealed(body []byte) []byte {
	record := append(binary.LittleEndian.AppendUint16(nil, uint16(len(body))), body...)
	return binary.LittleEndian.AppendUint32(record, crc32.ChecksumIEEE(record))
}
