ready = Tu primera tirada de hoy es de nivel { $tier } o superior
used = La primera tirada de mañana es de nivel { $tier } o superior
