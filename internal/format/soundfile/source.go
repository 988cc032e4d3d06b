package soundfile

import (
	"errors"
	"fmt"
	"io"
)

// ReadAt fills out with interleaved samples, from a frame on.
type ReadAt func(out []float32, frame int) error

// FromSource returns a sound whose samples come from elsewhere than a file. Each of its readers
// calls open once.
func FromSource(sampleRate, channels, frames int, open func() ReadAt) (*File, error) {
	f := &File{Format: "PCM", Frames: frames, LoopEnd: frames}
	if frames < 0 || frames > MaxFrames {
		return nil, fmt.Errorf("its length of %d frames is not from 0 to %d; make it shorter, and loop it", frames, MaxFrames)
	}
	f.newCodec = func() (codec, error) {
		const blockFrames = 256
		read := open()
		if read == nil {
			return nil, errors.New("its Open gave no reader; return one")
		}
		return &sourceCodec{file: f, read: read, block: make([]float32, blockFrames*channels)}, nil
	}
	return f, f.setLayout(sampleRate, channels)
}

type sourceCodec struct {
	file  *File
	read  ReadAt
	frame int
	block []float32
}

func (c *sourceCodec) seek(frame int) (int, error) {
	c.frame = frame
	return frame, nil
}

func (c *sourceCodec) next() ([]float32, error) {
	channels := c.file.Channels
	block := c.block[:min(len(c.block)/channels, c.file.Frames-c.frame)*channels]
	err := c.read(block, c.frame)
	c.frame += len(block) / channels
	if errors.Is(err, io.EOF) && c.frame == c.file.Frames { // as an io.ReaderAt may say
		err = nil
	}
	for i, v := range block {
		block[i] = tame(v)
	}
	return block, err
}
