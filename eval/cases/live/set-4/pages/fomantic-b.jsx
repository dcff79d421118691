$('.ui.accordion').accordion();
