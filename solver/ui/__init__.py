"""Figures and components. The only package that imports Streamlit."""
