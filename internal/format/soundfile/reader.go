package soundfile

// Reader decodes a File. It belongs to one goroutine at a time.
type Reader struct {
	file    *File
	codec   codec
	placed  bool      // whether the codec has followed the last Seek
	frame   int       // the next to be read
	skip    int       // samples that the codec yields before that frame
	pending []float32 // decoded and not yet read
}

// NewReader returns a reader at the first frame. It does no work until the first Read.
func (f *File) NewReader() *Reader { return &Reader{file: f} }

// Seek makes the next Read start at a frame.
func (r *Reader) Seek(frame int) {
	frame = min(max(frame, 0), r.file.Frames)
	if frame != r.frame {
		r.frame, r.placed = frame, false
	}
}

// Read fills out with whole frames of interleaved samples, nominally from -1 to 1, and
// returns how many samples that is. It falls short only at the end or with an error.
func (r *Reader) Read(out []float32) (n int, err error) {
	channels := r.file.Channels
	out = out[:min(len(out)/channels, r.file.Frames-r.frame)*channels]
	if len(out) == 0 {
		return 0, nil
	}
	defer r.file.explain(&err)
	if !r.placed {
		if err := r.place(); err != nil {
			return 0, err
		}
	}
	r.placed = false // until the codec has come through without an error or a panic
	for n < len(out) {
		if len(r.pending) == 0 {
			if r.pending, err = r.codec.next(); err != nil {
				return n, err
			}
			skipped := min(r.skip, len(r.pending))
			r.pending, r.skip = r.pending[skipped:], r.skip-skipped
		}
		copied := copy(out[n:], r.pending)
		r.pending = r.pending[copied:]
		r.frame += copied / channels
		n += copied
	}
	r.placed = true
	return n, nil
}

func (r *Reader) place() error {
	if r.codec == nil {
		c, err := r.file.newCodec()
		if err != nil {
			return err
		}
		r.codec = c
	}
	start, err := r.codec.seek(r.frame)
	r.skip, r.pending = (r.frame-start)*r.file.Channels, nil
	return err
}
