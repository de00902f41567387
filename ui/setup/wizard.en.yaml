phrases:
  step: Step {step} of {steps}
  progress: Progress of set-up
  previous: Previous
  begin: I understand. Begin
  next: Next
  finish: Finish
