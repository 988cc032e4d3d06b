package recording

import (
	"fmt"
	"runtime"
)

// Build is what matters to a replay about how a program was compiled.
type Build struct {
	// Processor is a value of GOARCH.
	Processor string
	// Fused says that a multiplication and an addition may be one instruction, which rounds only once.
	Fused bool
}

// ThisBuild returns the build of the running program.
func ThisBuild() Build {
	// The product is 1 - 2^-60, which rounds to 1.
	return Build{Processor: runtime.GOARCH, Fused: multiplyAdd(1+0x1p-30, 1-0x1p-30, -1) != 0}
}

// Inlined, it would be worked out by the compiler and not by the processor.
//
//go:noinline
func multiplyAdd(a, b, c float64) float64 { return a*b + c }

// Entry returns the line that tells of the build.
func (b Build) Entry() Entry { return Entry{Kind: Built, Name: b.Processor, On: b.Fused} }

// Explain says where to look for the reason that a replay differs, given the two builds.
func Explain(recorded, replaying Build) string {
	const (
		fusing = "was compiled for %.20q with fused multiply-add, which rounds in a way of its own"
		others = "unless the game has changed, look for the wall clock, goroutines, map order, unseeded random numbers, " +
			"or math.Exp, math.Log and math.Pow in place of package portable"
	)
	switch {
	case recorded == Build{}:
		return "the recording does not say what build made it, and one for another processor may be the cause; " + others
	case recorded == replaying || (!recorded.Fused && !replaying.Fused):
		return "the build is not the cause; " + others
	case recorded.Fused:
		return fmt.Sprintf("the build is the likely cause: the recorded game "+fusing+
			"; record it again under cocos run or cocos test", recorded.Processor)
	}
	return fmt.Sprintf("the build is the likely cause: this program "+fusing+
		"; use cocos test in place of go test, and cocos run or cocos build in place of go run or go build", replaying.Processor)
}
