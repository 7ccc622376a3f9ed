heddle_library(ui_compare QT Widgets PUBLIC heddle::widgets)
