package scheduler

// BeginSpan says that the time until [Scheduler.EndSpan] goes on a kind of work, such as "physics" or
// "enemies", which the inspector then graphs apart. Spans nest. With no profiler they cost nothing.
func (s *Scheduler) BeginSpan(name string) {
	if s.profiler != nil {
		s.profiler.BeginSpan(name)
	}
}

// EndSpan ends the latest span.
func (s *Scheduler) EndSpan() {
	if s.profiler != nil {
		s.profiler.EndSpan()
	}
}

// Profiler is told of spans. It may hear an end with no beginning if it is set inside one, and no
// end if the work panics.
type Profiler interface {
	BeginSpan(name string)
	EndSpan()
}

// SetProfiler sets the one profiler, or none with nil.
func (s *Scheduler) SetProfiler(p Profiler) { s.profiler = p }
