foreach(table halfReciprocal halfSaturationOnHost half2MathOnHost)
  hip_cts_add_probed_table(${table} half/probed_rows.hh)
endforeach()
