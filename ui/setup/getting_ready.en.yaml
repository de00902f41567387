phrases:
  title: Getting ready
  meanwhile: You need not wait. Buttons and typing already work, and Hearth starts to listen as soon as it can.
  carry_on: Carry on
