// Package soundfile reads WAV, Ogg Vorbis and MP3 files, told apart by content. Open
// checks a file's structure without decoding it, and a Reader then decodes from any
// frame, exactly. A frame is one sample of every channel.
package soundfile
