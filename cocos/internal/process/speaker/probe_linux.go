//go:build !android && !ebitenginevmguest

package speaker

import (
	"fmt"

	"github.com/ebitengine/purego"
	"github.com/jfreymuth/pulse"
)

// probe tries the two ways that Ebitengine's driver will, in its order.
func probe() error {
	pulseErr := probePulseAudio()
	if pulseErr == nil {
		return nil
	}
	if alsaErr := probeALSA(); alsaErr != nil {
		return fmt.Errorf("PulseAudio: %w; ALSA: %w", pulseErr, alsaErr)
	}
	return nil
}

func probePulseAudio() error {
	client, err := pulse.NewClient()
	if err != nil {
		return err
	}
	defer client.Close()
	_, err = client.DefaultSink()
	return err
}

func probeALSA() error {
	library, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY|purego.RTLD_GLOBAL)
	if err != nil {
		return err
	}
	var (
		openPCM  func(pcm *uintptr, name string, stream, mode int32) int32
		closePCM func(pcm uintptr) int32
		describe func(code int32) string
	)
	purego.RegisterLibFunc(&openPCM, library, "snd_pcm_open")
	purego.RegisterLibFunc(&closePCM, library, "snd_pcm_close")
	purego.RegisterLibFunc(&describe, library, "snd_strerror")

	const playback, nonBlocking = 0, 1
	var pcm uintptr
	if code := openPCM(&pcm, "default", playback, nonBlocking); code < 0 {
		return fmt.Errorf("open the default device: %s", describe(code))
	}
	closePCM(pcm)
	return nil
}
