// There is no ICU. guest/Foundation/Formatting does its work with the headless device's formatters.
